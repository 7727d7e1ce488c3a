import type { Db } from './database';
import { isDeadlock } from './rows';

const maxAttempts = 5;

/**
 * Runs `work` in a transaction, and again from the start if PostgreSQL ends it to break a deadlock.
 * So `work` must change nothing outside the database.
 */
export async function inTransaction<T>(db: Db, work: (tx: Db) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction(work);
    } catch (error) {
      if (!isDeadlock(error) || attempt === maxAttempts) throw error;
    }
  }
}
