import { postRateLimits } from '@vetportal/contract/queries';
import { eq } from 'drizzle-orm';
import { DAY, HOUR } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { consume } from '../../platform/rate-limits/rate-limits';
import { notifySpeakers } from './speaker-emails';
import type { QuerySubject } from './subjects';
import { queries, queryReplies } from './tables';

/** Counts a vet's query or reply against their rate limits. Call it before the transaction. */
export function consumePostLimit({ db, clock }: Platform, vetId: number): Promise<void> {
  const limits = [
    { key: ['query posts an hour', String(vetId)], max: postRateLimits.perHour, period: HOUR },
    { key: ['query posts a day', String(vetId)], max: postRateLimits.perDay, period: DAY },
  ];
  return consume(db, clock.now(), limits, 'You have posted too many queries and replies.');
}

/** Opens a private thread, and returns its id. */
export async function createQuery(
  tx: Db,
  platform: Platform,
  { id: askerId, country }: Caller,
  subject: QuerySubject,
  text: string,
): Promise<number> {
  const now = platform.clock.now();
  const row = { ...subject, askerId, country, text, createdAt: now, activeAt: now };
  const added = await tx
    .insert(queries)
    .values({ ...row, status: 'unanswered' })
    .returning();
  const { id } = expectOne(added);
  await notifySpeakers(tx, platform, id);
  return id;
}

export async function loadQueryData(db: Db, accountId: number): Promise<Record<string, unknown>> {
  const isOwnQuery = eq(queries.askerId, accountId);
  const asked = await db.select().from(queries).where(isOwnQuery).orderBy(queries.id);
  const replies = await db
    .select({ reply: queryReplies })
    .from(queryReplies)
    .innerJoin(queries, eq(queries.id, queryReplies.queryId))
    .where(isOwnQuery)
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
