import { gt, sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import { findFfmpeg, type Ffmpeg } from './ffmpeg';
import { conversionWorkers } from './tables';

/** Who can convert videos: this process, or a worker on another machine. */
export interface Converters {
  /** This machine's ffmpeg, which is looked for once. */
  findLocal(): Promise<Ffmpeg | undefined>;
  /** Whether an upload that needs converting will get it. A worker may be down for a day. */
  isAnyAvailable(): Promise<boolean>;
  isWorkerRunning(): Promise<boolean>;
  reportWorker(): Promise<void>;
}

export function createConverters(db: Db, ffmpegPath: string): Converters {
  let local: Promise<Ffmpeg | undefined> | undefined;
  const findLocal = () => (local ??= findFfmpeg(ffmpegPath));
  const wasWorkerSeen = async (within: string) =>
    (await db.$count(
      conversionWorkers,
      gt(conversionWorkers.seenAt, sql`now() - ${within}::interval`),
    )) > 0;
  return {
    findLocal,
    isAnyAvailable: async () => Boolean(await findLocal()) || wasWorkerSeen('1 day'),
    isWorkerRunning: () => wasWorkerSeen('1 minute'),
    async reportWorker() {
      await db
        .insert(conversionWorkers)
        .values({ id: 1, seenAt: sql`now()` })
        .onConflictDoUpdate({ target: conversionWorkers.id, set: { seenAt: sql`now()` } });
    },
  };
}
