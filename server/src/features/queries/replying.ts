import { and, desc, eq, gt, lt, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import { ConflictError, ForbiddenError, found, ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Letter } from '../../platform/mail/letter';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { queries, queryReplies } from './tables';
import { readableBy } from './threads';

type Query = typeof queries.$inferSelect;

/** A thread that is closed to `caller` is refused as one that does not exist. */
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
    query.text,
    query.askerId,
  );
}

/** A reply that came while the admin was writing must not become public unread. */
async function refuseUnread(tx: Db, query: Query, read: number, replyId: number): Promise<void> {
  const { id, queryId, text } = queryReplies;
  const unread = await tx
    .select({ text })
    .from(queryReplies)
    .where(and(eq(queryId, query.id), gt(id, read), lt(id, replyId)))
    .orderBy(id);
  if (unread.length === 0) return;
  const quoted = unread.map((reply) => `"${reply.text}"`).join(', ');
  throw new ConflictError(`This came while you were writing, and would be public too: ${quoted}.`);
}

export async function followUp(
  tx: Db,
  { clock }: Platform,
  vet: Caller,
  id: number,
  text: string,
): Promise<void> {
  const query = await lockThread(tx, vet, id);
  if (query.askerId !== vet.id) throw new ForbiddenError('You can reply only to your own queries.');
  await addReply(tx, query, vet, text, clock.now());
}

interface AdminReply {
  id: number;
  text: string;
  inPublic: boolean;
  readThrough: number | null;
}

export async function answer(
  tx: Db,
  platform: Platform,
  admin: Caller,
  { id, text, inPublic, readThrough }: AdminReply,
): Promise<void> {
  const { clock, mail, settings } = platform;
  const query = await lockThread(tx, admin, id);
  if (query.status === 'archived')
    throw new ValidationError('An archived query cannot be answered.');
  const replyId = await addReply(tx, query, admin, text, clock.now());
  if (inPublic && readThrough !== null) await refuseUnread(tx, query, readThrough, replyId);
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
  id: number,
  isPublic: boolean,
): Promise<void> {
  const query = await lockThread(tx, admin, id);
  // Asking again must not publish the private replies that have followed.
  if (isPublic && query.publicThrough !== null) return;
  const last = isPublic ? await lastReply(tx, query, eq(queryReplies.byAdmin, true)) : undefined;
  if (isPublic && !last) throw new ValidationError('Answer the query before making it public.');
  await publishThrough(tx, platform, admin, query, last?.id ?? null);
}
