import { getThreadPath } from '@vetportal/contract/queries';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import {
  ConflictError,
  ForbiddenError,
  firstOrNotFound,
  ValidationError,
} from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Email } from '../../platform/mail/email';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { countPublicPhotos } from './photos';
import { notifySpeakers } from './speaker-emails';
import { queries, queryReplies, type Query } from './tables';
import { isReadableBy } from './threads';
import { assertNoUnreadPrivateReplies, assertNoNewReplies } from './unread';
import { assertVisibilityUnchanged, saveVisibility } from './visibility';

/** A thread that `caller` may not read gives the same 404 as one that does not exist. */
async function lockThread(tx: Db, caller: Caller, id: number): Promise<Query> {
  const where = and(eq(queries.id, id), isReadableBy(caller));
  return firstOrNotFound(await tx.select().from(queries).where(where).for('update'), 'query');
}

async function findLastReply(tx: Db, query: Query, filter?: SQL) {
  const [reply] = await tx
    .select()
    .from(queryReplies)
    .where(and(eq(queryReplies.queryId, query.id), filter))
    .orderBy(desc(queryReplies.id))
    .limit(1);
  return reply;
}

async function addReply(tx: Db, query: Query, author: Caller, text: string, now: Date) {
  const byAdmin = author.audience === 'admin';
  const reply = { queryId: query.id, authorId: author.id, byAdmin, text, createdAt: now };
  const { id } = expectOne(await tx.insert(queryReplies).values(reply).returning());
  await tx
    .update(queries)
    .set({ status: byAdmin ? 'answered' : 'unanswered', activeAt: now })
    .where(eq(queries.id, query.id));
  return id;
}

/** The ids of the first and last replies that the admin saw. `from` is 0 for the thread's start. */
export interface ReadRange {
  from: number;
  through: number;
}

async function assertRepliesRead(tx: Db, query: Query, readRange: ReadRange, publishing: boolean) {
  await assertNoNewReplies(tx, [{ query, readThrough: readRange.through }]);
  if (publishing) await assertNoUnreadPrivateReplies(tx, query, readRange.from);
}

export async function addFollowUp(
  tx: Db,
  platform: Platform,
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
  await addReply(tx, query, vet, text, platform.clock.now());
  if (query.status !== 'unanswered') await notifySpeakers(tx, platform, id);
}

/** The thread that an admin acts on, what they saw of it, and the photos to make public. */
export interface ThreadAction {
  id: number;
  readRange: ReadRange | null;
  revision?: number | null;
  photoIds?: number[] | null;
}

interface AdminReply extends ThreadAction {
  text: string;
  makePublic: boolean;
}

function describePublication(photoCount: number): string {
  const photos = photoCount > 0 ? ` They can see ${photoCount} of your photos too.` : '';
  return `Other vets can now read this thread, without your name.${photos}`;
}

export async function addAdminReply(
  tx: Db,
  platform: Platform,
  admin: Caller,
  { id, text, makePublic, readRange, revision, photoIds }: AdminReply,
): Promise<void> {
  const { clock, mail, settings } = platform;
  const query = await lockThread(tx, admin, id);
  if (makePublic && !admin.permissions.includes('queries.manage')) {
    throw new ForbiddenError('Only an admin can make a query public.');
  }
  if (query.status === 'archived')
    throw new ValidationError('An archived query cannot be answered.');
  if (readRange) await assertRepliesRead(tx, query, readRange, makePublic);
  if (makePublic) assertVisibilityUnchanged(query, revision);
  const replyId = await addReply(tx, query, admin, text, clock.now());
  if (makePublic)
    await saveVisibility(tx, platform, admin, query, { publicThrough: replyId, photoIds });

  if (query.askerId === null) return;
  const asker = expectOne(await tx.select().from(accounts).where(eq(accounts.id, query.askerId)));
  const email: Email = {
    to: asker.email,
    subject: 'Your query has been answered',
    paragraphs: [
      `You asked${query.subjectTitle ? ` about "${query.subjectTitle}"` : ''}:\n${query.text}`,
      `The answer:\n${text}`,
      ...(makePublic ? [describePublication(await countPublicPhotos(tx, query))] : []),
    ],
    action: { label: 'Open your query', url: settings.publicUrl + getThreadPath(id) },
  };
  await mail.queue(tx, email);
}

export async function setVisibility(
  tx: Db,
  platform: Platform,
  admin: Caller,
  { id, isPublic, readRange, revision, photoIds }: ThreadAction & { isPublic: boolean },
): Promise<void> {
  const query = await lockThread(tx, admin, id);
  if (isPublic) assertVisibilityUnchanged(query, revision);
  // Repeating the request must not publish the private replies added since.
  if (isPublic && query.publicThrough !== null) {
    const { publicThrough } = query;
    return saveVisibility(tx, platform, admin, query, { publicThrough, photoIds });
  }
  if (isPublic && readRange) await assertRepliesRead(tx, query, readRange, true);
  const last = isPublic
    ? await findLastReply(tx, query, eq(queryReplies.byAdmin, true))
    : undefined;
  if (isPublic && !last) throw new ValidationError('Answer the query before making it public.');
  await saveVisibility(tx, platform, admin, query, { publicThrough: last?.id ?? null, photoIds });
}

export async function setPublicPhotos(
  tx: Db,
  platform: Platform,
  admin: Caller,
  { id, revision, photoIds }: ThreadAction,
): Promise<void> {
  const query = await lockThread(tx, admin, id);
  assertVisibilityUnchanged(query, revision);
  const { publicThrough } = query;
  if (publicThrough === null) throw new ConflictError('Make the query public before its photos.');
  await saveVisibility(tx, platform, admin, query, { publicThrough, photoIds });
}
