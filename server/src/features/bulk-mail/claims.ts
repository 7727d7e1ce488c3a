// A recipient is claimed, and the claim committed, before the message is sent. So a crash can lose
// the one message that was under way, but cannot send it twice.
import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, exists, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { inTransaction } from '../../platform/db/transactions';
import { isAddressUnknown, isMessageRejected, type SendError } from '../../platform/mail/transport';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { loadPortalName } from '../organisation';
import { loadLimitDelay } from './daily-limit';
import type { BulkMailContent, BulkMailKind, BulkMailTurn } from './kind';
import { isSubscribed } from './subscriptions';
import { bulkMailSends, mailingRecipients, mailings } from './tables';

/** The pause starts at an hour and doubles, so the attempts span more than a day. */
const maxDeferrals = 5;

/** Longer than the mail server's time limits together. */
const abandonedAfterMinutes = 5;

export interface Claim {
  recipient: typeof mailingRecipients.$inferSelect;
  kind: BulkMailKind;
  vet: BulkMailTurn['vet'];
  content: BulkMailContent;
  sendId: number;
}

/** Takes the next recipient's turn. Null if no one is due, or the daily limit is reached. */
export function claimNextRecipient(
  platform: Platform,
  kinds: readonly BulkMailKind[],
): Promise<Claim | 'skipped' | null> {
  return inTransaction(platform.db, async (tx) => {
    // One claim at a time, so that processes together keep to the limit.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('bulk mail'))`);
    if ((await loadLimitDelay(tx, platform, 1)) > 0) return null;
    const now = platform.clock.now();
    const next = await lockNextRecipient(tx, kinds, now);
    if (!next) return null;

    const { recipient, kind } = next;
    const isThisRecipient = eq(mailingRecipients.id, recipient.id);
    const [vet] = await tx
      .select()
      .from(accounts)
      .where(and(eq(accounts.id, recipient.accountId), sql`(${kind.isEligible})`, isSubscribed))
      // A change of address waits, and then cancels any link that is made here.
      .for('key share');
    const turn = { mailingId: recipient.mailingId, portalName: await loadPortalName(tx) };
    const content = vet && (await kind.compose(tx, { ...turn, vet }, platform));
    if (!content) {
      await tx.delete(mailingRecipients).where(isThisRecipient);
      return 'skipped';
    }
    await tx.update(mailingRecipients).set({ claimedAt: now }).where(isThisRecipient);
    const send = expectOne(await tx.insert(bulkMailSends).values({ sentAt: now }).returning());
    await tx.update(mailings).set({ lastSendId: send.id }).where(eq(mailings.id, turn.mailingId));
    return { recipient, kind, vet, content, sendId: send.id };
  });
}

/** Mailings take turns, so that a large one does not delay a later one for weeks. */
async function lockNextRecipient(tx: Db, kinds: readonly BulkMailKind[], now: Date) {
  const { id, claimedAt, deferrals, retryAt, mailingId } = mailingRecipients;
  const isDue = and(isNull(claimedAt), or(isNull(retryAt), lte(retryAt, now)));
  const hasDueRecipient = exists(
    tx
      .select({ id })
      .from(mailingRecipients)
      .where(and(eq(mailingId, mailings.id), isDue)),
  );
  // During an upgrade, a newer process may have queued a kind that this one does not know.
  const names = kinds.map(({ name }) => name);
  const [mailing] = await tx
    .select({ id: mailings.id, kind: mailings.kind })
    .from(mailings)
    .where(and(eq(mailings.isOnHold, false), inArray(mailings.kind, names), hasDueRecipient))
    .orderBy(mailings.lastSendId, mailings.id)
    .limit(1);
  const kind = kinds.find(({ name }) => name === mailing?.kind);
  if (!mailing || !kind) return undefined;
  // The least refused go first, so a server that refuses everyone uses up no one's attempts early.
  const [recipient] = await tx
    .select()
    .from(mailingRecipients)
    .where(and(eq(mailingId, mailing.id), isDue))
    .orderBy(deferrals, id)
    .limit(1)
    .for('update');
  return recipient && { recipient, kind };
}

export async function recordSent({ db, clock }: Platform, claim: Claim): Promise<void> {
  const { recipient, sendId } = claim;
  await inTransaction(db, async (tx) => {
    await tx.delete(mailingRecipients).where(eq(mailingRecipients.id, recipient.id));
    await tx.update(bulkMailSends).set({ sentAt: clock.now() }).where(eq(bulkMailSends.id, sendId));
    await tx
      .update(mailings)
      .set({ sent: sql`${mailings.sent} + 1`, lastError: null })
      .where(eq(mailings.id, recipient.mailingId));
  });
}

/**
 * Gives up on the recipient, or puts them back. If the mail server was `unavailable`, that costs
 * them no attempt.
 */
export async function recordFailure(
  { db, clock }: Platform,
  { recipient, kind, vet, sendId }: Claim,
  error: SendError,
): Promise<'unknown-address' | 'refused' | 'unavailable'> {
  const isDeferral = error.command === 'RCPT TO' || isMessageRejected(error);
  const isFinal = isAddressUnknown(error) || (isDeferral && recipient.deferrals >= maxDeferrals);
  const isThisRecipient = eq(mailingRecipients.id, recipient.id);
  const isThisMailing = eq(mailings.id, recipient.mailingId);
  await inTransaction(db, async (tx) => {
    await kind.undo?.(tx, vet, recipient.mailingId);
    await tx.delete(bulkMailSends).where(eq(bulkMailSends.id, sendId));
    if (isFinal) return giveUp(tx, recipient);
    const retry = isDeferral && {
      deferrals: recipient.deferrals + 1,
      retryAt: dayjs
        .utc(clock.now())
        .add(2 ** recipient.deferrals, 'hour')
        .toDate(),
    };
    await tx
      .update(mailingRecipients)
      .set({ claimedAt: null, ...retry })
      .where(isThisRecipient);
    const lastError = String(error.responseCode ?? error.code ?? error.name);
    await tx.update(mailings).set({ lastError }).where(isThisMailing);
  });
  if (isAddressUnknown(error)) return 'unknown-address';
  return isDeferral ? 'refused' : 'unavailable';
}

async function giveUp(tx: Db, { id, mailingId }: Claim['recipient']): Promise<void> {
  const deleted = await tx
    .delete(mailingRecipients)
    .where(eq(mailingRecipients.id, id))
    .returning();
  await tx
    .update(mailings)
    .set({ failed: sql`${mailings.failed} + ${deleted.length}` })
    .where(eq(mailings.id, mailingId));
}

/** Counts as failed each message that was under way when its process died. */
export async function failAbandonedClaims({ db, clock }: Platform): Promise<void> {
  const before = dayjs.utc(clock.now()).subtract(abandonedAfterMinutes, 'minute').toDate();
  const abandoned = await db
    .select()
    .from(mailingRecipients)
    .where(lte(mailingRecipients.claimedAt, before));
  for (const recipient of abandoned) await inTransaction(db, (tx) => giveUp(tx, recipient));
}
