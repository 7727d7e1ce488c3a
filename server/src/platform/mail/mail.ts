import { and, eq, lte, sql, type SQL } from 'drizzle-orm';
import { HOUR, type Clock } from '../clock';
import type { Db } from '../db/database';
import { only } from '../db/rows';
import { defineJob, type Jobs } from '../jobs/jobs';
import type { Settings } from '../settings';
import type { Letter } from './letter';
import { unsentMail } from './tables';
import { createSender, isRecipientRefused } from './transport';

export interface Mail {
  /**
   * Queues a letter in the transaction that causes it. An `urgent` one goes ahead of all others,
   * and one that is still waiting at `expiresAt` is dropped.
   */
  queue(tx: Db, letter: Letter, options?: { urgent?: boolean; expiresAt?: Date }): Promise<void>;
  /** Queues these rows of `unsentMail` afresh, and gives their number. */
  sendAgain(tx: Db, which: SQL | undefined): Promise<number>;
}

// The pause doubles each time, so 14 retries span more than a day.
const sendMail = defineJob<{ id: number; round?: number }>('send-mail', 14);

/** The state of a letter that goes out only if an admin says so, under Failed Mail. */
export const heldBack = {
  lastError: 'Held back by a restore: the portal that was backed up may have sent it.',
};

/** With `holding`, every letter is held back. */
export function createMail(
  db: Db,
  jobs: Jobs,
  clock: Clock,
  settings: Settings,
  holding = false,
): Mail {
  const send = createSender(settings);

  jobs.work(sendMail, async ({ id, round = 0 }) => {
    const thisMail = eq(unsentMail.id, id);
    const thisRound = and(thisMail, eq(unsentMail.round, round));
    const [mail] = await db.select().from(unsentMail).where(thisRound);
    if (!mail) return;
    try {
      if (!mail.expiresAt || mail.expiresAt > clock.now()) await send(mail.letter);
    } catch (error) {
      const failure = { lastError: (error as Error).message, failedAt: clock.now() };
      await db.update(unsentMail).set(failure).where(thisRound);
      if (isRecipientRefused(error)) return;
      throw error;
    }
    await db.delete(unsentMail).where(thisMail);
  });

  // A letter whose retries have run out has no job left that would drop it.
  jobs.every(HOUR, 'sweep-mail', async () => {
    await db.delete(unsentMail).where(lte(unsentMail.expiresAt, clock.now()));
  });

  return {
    async queue(tx, letter, { urgent = false, expiresAt } = {}) {
      const row = { letter, queuedAt: clock.now(), expiresAt, ...(holding && heldBack) };
      const { id } = only(await tx.insert(unsentMail).values(row).returning({ id: unsentMail.id }));
      if (!holding) await jobs.add(tx, sendMail, { id }, { priority: urgent ? 1 : 0 });
    },
    async sendAgain(tx, which) {
      const letters = await tx
        .update(unsentMail)
        .set({ lastError: null, failedAt: null, round: sql`${unsentMail.round} + 1` })
        .where(which)
        .returning({ id: unsentMail.id, round: unsentMail.round });
      for (const letter of letters) await jobs.add(tx, sendMail, letter);
      return letters.length;
    },
  };
}
