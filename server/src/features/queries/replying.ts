import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import { ForbiddenError, found, ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Letter } from '../../platform/mail/letter';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { queries, queryReplies, type Query } from './tables';
import { readableBy } from './threads';
import { refuseEarlierPrivateReplies, refuseNewReplies } from './unread';

/** A thread that `caller` may not read gives the same 404 as one that does not exist. */
async function lockThread(tx: Db, caller: Caller, id: number): Promise<Query> {
  const wanted = and(eq(queries.id, id), readableBy(caller));
  return found(await tx.select().from(queries).where(wanted).for('update'), 'query');
}

async function lastReply(tx: Db, query: Query, among?: SQL) {
  const [reply] = await tx
    .select()
    .from(queryReplies)
    .where(and(eq(queryReplies.queryId, query.id), among))
    .orderBy(desc(queryReplies.id))
    .limit(1);
  return reply;
}

async function addReply(tx: Db, query: Query, author: Caller, text: string, now: Date) {
  const byAdmin = author.audience === 'admin';
  const reply = { queryId: query.id, authorId: author.id, byAdmin, text, createdAt: now };
  const { id } = only(await tx.insert(queryReplies).values(reply).returning());
  await tx
    .update(queries)
    .set({ status: byAdmin ? 'answered' : 'unanswered', activeAt: now })
    .where(eq(queries.id, query.id));
  return id;
}

async function publishThrough(
  tx: Db,
  { audit }: Platform,
  admin: Caller,
  query: Query,
  replyId: number | null,
): Promise<void> {
  if (query.publicThrough === replyId) return;
  await tx.update(queries).set({ publicThrough: replyId }).where(eq(queries.id, query.id));
  await audit(
    tx,
    admin,
    replyId ? 'Made query public' : 'Made query private',
    // Erasing an account blanks its text in the audit log, but this one is already erased.
    query.askerId === null ? 'A query of a deleted account' : query.text,
    query.askerId,
  );
}

/** The ids of the first and last replies that the admin saw. `from` is 0 for the thread's start. */
export interface ReadRange {
  from: number;
  through: number;
}

async function refuseUnread(tx: Db, query: Query, read: ReadRange, publishing: boolean) {
  await refuseNewReplies(tx, [{ query, readThrough: read.through }]);
  if (publishing) await refuseEarlierPrivateReplies(tx, query, read.from);
}

export async function followUp(
  tx: Db,
  { clock }: Platform,
  vet: Caller,
  id: number,
  text: string,
): Promise<void> {
  // Account deletion locks the account before its threads. The opposite order would deadlock.
  await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(eq(accounts.id, vet.id))
    .for('key share');
  const query = await lockThread(tx, vet, id);
  if (query.askerId !== vet.id) throw new ForbiddenError('You can reply only to your own queries.');
  await addReply(tx, query, vet, text, clock.now());
}

interface AdminReply {
  id: number;
  text: string;
  inPublic: boolean;
  read: ReadRange | null;
}

export async function answer(
  tx: Db,
  platform: Platform,
  admin: Caller,
  { id, text, inPublic, read }: AdminReply,
): Promise<void> {
  const { clock, mail, settings } = platform;
  const query = await lockThread(tx, admin, id);
  if (query.status === 'archived')
    throw new ValidationError('An archived query cannot be answered.');
  if (read) await refuseUnread(tx, query, read, inPublic);
  const replyId = await addReply(tx, query, admin, text, clock.now());
  if (inPublic) await publishThrough(tx, platform, admin, query, replyId);

  if (query.askerId === null) return;
  const asker = only(await tx.select().from(accounts).where(eq(accounts.id, query.askerId)));
  const letter: Letter = {
    to: asker.email,
    subject: 'Your query has been answered',
    paragraphs: [
      `You asked${query.subjectTitle ? ` about "${query.subjectTitle}"` : ''}:\n${query.text}`,
      `The answer:\n${text}`,
      ...(inPublic ? ['Other vets can now read this thread, without your name.'] : []),
    ],
    action: { label: 'Open your queries', url: `${settings.publicUrl}/queries?tab=my_queries` },
  };
  await mail.queue(tx, letter);
}

export async function setVisibility(
  tx: Db,
  platform: Platform,
  admin: Caller,
  { id, isPublic, read }: { id: number; isPublic: boolean; read: ReadRange | null },
): Promise<void> {
  const query = await lockThread(tx, admin, id);
  // Repeating the request must not publish the private replies added since.
  if (isPublic && query.publicThrough !== null) return;
  if (isPublic && read) await refuseUnread(tx, query, read, true);
  const last = isPublic ? await lastReply(tx, query, eq(queryReplies.byAdmin, true)) : undefined;
  if (isPublic && !last) throw new ValidationError('Answer the query before making it public.');
  await publishThrough(tx, platform, admin, query, last?.id ?? null);
}
