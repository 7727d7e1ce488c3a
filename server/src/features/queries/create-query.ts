import { postRateLimits } from '@vetportal/contract/queries';
import { eq } from 'drizzle-orm';
import { DAY, HOUR } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { embedFile } from '../../platform/files/embedded-files';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { consume } from '../../platform/rate-limits/rate-limits';
import type { NewPhoto } from './photos';
import { notifySpeakers } from './speaker-emails';
import type { QuerySubject } from './subjects';
import { queries, queryPhotos, queryReplies } from './tables';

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
  { text, photos }: { text: string; photos: NewPhoto[] },
): Promise<number> {
  const now = platform.clock.now();
  const row = { ...subject, askerId, country, text, createdAt: now, activeAt: now };
  const added = await tx
    .insert(queries)
    .values({ ...row, status: 'unanswered' })
    .returning();
  const { id } = expectOne(added);
  for (const photo of photos) {
    await tx.insert(queryPhotos).values({ ...photo, queryId: id, accountId: askerId });
  }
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
  const photos = await db
    .select()
    .from(queryPhotos)
    .where(eq(queryPhotos.accountId, accountId))
    .orderBy(queryPhotos.id);
  return {
    Queries: asked.map((query) => ({
      about: query.subjectTitle,
      text: query.text,
      asked: query.createdAt,
      public: query.publicThrough !== null,
      photos: photos
        .filter((photo) => photo.queryId === query.id)
        .map((photo) => ({ photo: embedFile(photo.file), public: photo.isPublic })),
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
