import { eq } from 'drizzle-orm';
import type { Clock } from '../clock';
import type { Db } from '../db/database';
import { only } from '../db/rows';
import { defineJob, type Jobs } from '../jobs/jobs';
import type { Settings } from '../settings';
import type { Letter } from './letter';
import { unsentMail } from './tables';
import { createSender } from './transport';

export interface Mail {
  /**
   * Queues a letter in the transaction that causes it. An `urgent` one goes ahead of all others,
   * and one that is still waiting at `expiresAt` is dropped.
   */
  queue(tx: Db, letter: Letter, options?: { urgent?: boolean; expiresAt?: Date }): Promise<void>;
}

// The pause doubles each time, so 14 retries span more than a day.
const sendMail = defineJob<{ id: number }>('send-mail', 14);

export function createMail(db: Db, jobs: Jobs, clock: Clock, settings: Settings): Mail {
  const send = createSender(settings);

  jobs.work(sendMail, async ({ id }) => {
    const thisMail = eq(unsentMail.id, id);
    const [mail] = await db.select().from(unsentMail).where(thisMail);
    if (!mail) return;
    try {
      if (!mail.expiresAt || mail.expiresAt > clock.now()) await send(mail.letter);
    } catch (error) {
      await db
        .update(unsentMail)
        .set({ lastError: String(error) })
        .where(thisMail);
      throw error;
    }
    await db.delete(unsentMail).where(thisMail);
  });

  return {
    async queue(tx, letter, { urgent = false, expiresAt } = {}) {
      const row = { letter, queuedAt: clock.now(), expiresAt };
      const { id } = only(await tx.insert(unsentMail).values(row).returning({ id: unsentMail.id }));
      await jobs.add(tx, sendMail, { id }, { priority: urgent ? 1 : 0 });
    },
  };
}
