import { and, eq, gt, sql } from 'drizzle-orm';
import { after, MINUTE } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import type { Subject } from './subjects';
import { queries, queryReplies } from './tables';

/** The same words from the same person within this time are a repeated submit. */
export const repeatWindow = MINUTE;

/** Opens a private thread, and returns its id. */
export function ask(
  { db, clock }: Platform,
  askerId: number,
  subject: Subject,
  text: string,
): Promise<number> {
  return db.transaction(async (tx) => {
    // One vet's submits take turns, so that the second sees the first.
    await tx.select().from(accounts).where(eq(accounts.id, askerId)).for('no key update');
    const now = clock.now();
    const [repeated] = await tx
      .select()
      .from(queries)
      .where(
        and(
          eq(queries.askerId, askerId),
          eq(queries.text, text),
          eq(queries.type, subject.type),
          sql`${queries.subjectId} is not distinct from ${subject.subjectId}`,
          eq(queries.status, 'unanswered'),
          gt(queries.createdAt, after(now, -repeatWindow)),
        ),
      );
    if (repeated) return repeated.id;

    const row = { ...subject, askerId, text, createdAt: now, activeAt: now };
    const added = await tx
      .insert(queries)
      .values({ ...row, status: 'unanswered' })
      .returning();
    return only(added).id;
  });
}

export async function askedBy(db: Db, accountId: number): Promise<Record<string, unknown>> {
  const theirs = eq(queries.askerId, accountId);
  const asked = await db.select().from(queries).where(theirs).orderBy(queries.id);
  const replies = await db
    .select({ reply: queryReplies })
    .from(queryReplies)
    .innerJoin(queries, eq(queries.id, queryReplies.queryId))
    .where(theirs)
    .orderBy(queryReplies.id);
  return {
    Queries: asked.map((query) => ({
      about: query.subjectTitle,
      text: query.text,
      asked: query.createdAt,
      public: query.publicThrough !== null,
      replies: replies
        .filter(({ reply }) => reply.queryId === query.id)
        .map(({ reply }) => ({
          from: reply.byAdmin ? 'Admin' : 'You',
          text: reply.text,
          sent: reply.createdAt,
        })),
    })),
  };
}
