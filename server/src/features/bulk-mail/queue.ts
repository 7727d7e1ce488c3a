import type { Country } from '@vetportal/contract/countries';
import { and, eq, inArray, notExists, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { defineJob } from '../../platform/jobs/jobs';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import type { BulkMailKind } from './kind';
import { isSubscribed } from './subscriptions';
import { mailingRecipients, mailings } from './tables';

export const sendBulkMailJob = defineJob<object>('send-bulk-mail');

export interface NewMailing {
  /** A condition on `accounts`. */
  where: SQL | undefined;
  /** What admins see in the history. */
  title: string;
  /** An admin of all of these may see the mailing, and stop it. */
  countries: readonly Country[];
  createdBy: string;
}

function isRecipient(db: Db, kind: BulkMailKind, where: SQL | undefined): SQL | undefined {
  const waitingOfKind = db
    .select({ id: mailingRecipients.id })
    .from(mailingRecipients)
    .innerJoin(mailings, eq(mailings.id, mailingRecipients.mailingId))
    .where(and(eq(mailingRecipients.accountId, accounts.id), eq(mailings.kind, kind.name)));
  return and(
    sql`(${kind.isEligible})`,
    where && sql`(${where})`,
    isSubscribed,
    kind.oncePerVet ? notExists(waitingOfKind) : undefined,
  );
}

/** How many vets `queueBulkMail` would write to. */
export async function countRecipients(
  db: Db,
  kind: BulkMailKind,
  where: SQL | undefined,
): Promise<number> {
  return db.$count(accounts, isRecipient(db, kind, where));
}

/** Queues a message to each matching vet. If there is none, no mailing is recorded. */
export async function queueBulkMail(
  tx: Db,
  { clock, jobs }: Platform,
  kind: BulkMailKind,
  { where, countries, ...details }: NewMailing,
): Promise<{ mailingId: number | null; recipients: number }> {
  // Otherwise two admins at once would each find that nothing is waiting.
  if (kind.oncePerVet) {
    await tx.execute(
      sql`select pg_advisory_xact_lock(hashtext('mailing'), hashtext(${kind.name}))`,
    );
  }
  const { id } = expectOne(
    await tx
      .insert(mailings)
      .values({ ...details, kind: kind.name, countries: [...countries], createdAt: clock.now() })
      .returning({ id: mailings.id }),
  );
  // The lock makes the statement skip an account that is being deleted, instead of failing on it.
  const { rows } = await tx.execute<{ total: number }>(sql`
    with queued as (
      insert into ${mailingRecipients} (mailing_id, account_id)
      select ${id}::int, ${accounts.id} from ${accounts} where ${isRecipient(tx, kind, where)}
      order by ${accounts.id} for key share
      returning 1)
    select count(*)::int as total from queued`);
  const { total } = expectOne(rows);
  if (total === 0) {
    await tx.delete(mailings).where(eq(mailings.id, id));
    return { mailingId: null, recipients: 0 };
  }
  await tx.update(mailings).set({ total }).where(eq(mailings.id, id));
  await jobs.add(tx, sendBulkMailJob, {});
  return { mailingId: id, recipients: total };
}

/** Puts every unfinished mailing on hold until an admin resumes it, and returns their number. */
export async function putMailingsOnHold(db: Db): Promise<number> {
  const unfinished = db.selectDistinct({ id: mailingRecipients.mailingId }).from(mailingRecipients);
  const updated = await db
    .update(mailings)
    .set({ isOnHold: true })
    .where(inArray(mailings.id, unfinished))
    .returning({ id: mailings.id });
  return updated.length;
}
