import { unreadRepliesCode } from '@vetportal/contract/queries';
import { pluralize } from '@vetportal/contract/pluralize';
import { and, desc, eq, gt, lt, or, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ConflictError } from '../../platform/errors';
import { queryReplies, type Query } from './tables';

// An admin's action must affect only replies that they saw. Lock the threads before these checks.

const maxQuoted = 3;
const maxQuoteLength = 200;

function quote(text: string): string {
  const chars = Array.from(text);
  return `"${chars.slice(0, maxQuoteLength).join('')}${chars.length > maxQuoteLength ? '…' : ''}"`;
}

/** Throws if any thread has a reply after the last one read. The error quotes the latest ones. */
export async function assertNoNewReplies(
  tx: Db,
  threads: { query: Query; readThrough: number }[],
): Promise<void> {
  if (threads.length === 0) return;
  const { id, queryId, text } = queryReplies;
  const isNew = threads.map((each) => and(eq(queryId, each.query.id), gt(id, each.readThrough)));
  const latest = await tx
    .select({ queryId, text, total: sql<number>`(count(*) over ())::int` })
    .from(queryReplies)
    .where(or(...isNew))
    .orderBy(desc(id))
    .limit(maxQuoted);
  const total = latest[0]?.total;
  if (!total) return;

  const quotes = latest.toReversed().map((reply) => {
    const thread = threads.find(({ query }) => query.id === reply.queryId);
    const about = thread && threads.length > 1 ? ` (on ${quote(thread.query.text)})` : '';
    return quote(reply.text) + about;
  });
  const summary = `${pluralize(total, 'reply', 'replies')} came meanwhile`;
  throw new ConflictError(
    `${summary}${total > maxQuoted ? ', ending with' : ''}: ${quotes.join(', ')}. Nothing was changed.`,
    { code: unreadRepliesCode },
  );
}

/** A long thread is read a page at a time, so publishing it could include replies never shown. */
export async function assertNoUnreadPrivateReplies(
  tx: Db,
  query: Query,
  readFrom: number,
): Promise<void> {
  const { id, queryId } = queryReplies;
  const unread = await tx.$count(
    queryReplies,
    and(eq(queryId, query.id), gt(id, query.publicThrough ?? 0), lt(id, readFrom)),
  );
  if (unread === 0) return;
  const replies = pluralize(unread, 'earlier private reply', 'earlier private replies');
  throw new ConflictError(`${replies} would be public too. Show the earlier replies first.`, {
    code: unreadRepliesCode,
  });
}
