import { and, eq, lte, not, sql, type SQL } from 'drizzle-orm';
import { HOUR, SECOND, type Clock } from '../clock';
import type { Db } from '../db/database';
import { only } from '../db/rows';
import type { Jobs } from '../jobs/jobs';
import type { Settings } from '../settings';
import { deliver, heldBack } from './delivery';
import { isBeingSent, sendMail, sendUrgentMail, type SendJob } from './jobs';
import type { Letter } from './letter';
import { isAddressedTo, unsentMail, type UnsentMail } from './tables';
import { countLetter, getThrottleDelay } from './throttle';
import { createSender } from './transport';

export { heldBack };

export interface QueueOptions {
  /**
   * For a one-time code. It waits for no other mail, and replaces an unsent one with its subject.
   * All other mail to one address is sent in the order in which it was queued.
   */
  urgent?: boolean;
  /** For mail to many, or mail that a vet can cause at will. All other mail goes ahead of it. */
  bulk?: boolean;
  /** A letter that is still waiting at this time is dropped. */
  expiresAt?: Date;
  /** What the letter is about, such as `webinar-7`. */
  topic?: string;
  /** Drops the unsent letters to this address on the same `topic`. */
  supersedes?: boolean;
  /** Past the day's first few on its `topic`, waits ever longer, in case another supersedes it. */
  throttled?: boolean;
}

export interface Mail {
  /** Queues a letter in the transaction that causes it. */
  queue(tx: Db, letter: Letter, options?: QueueOptions): Promise<void>;
  /** Queues afresh those of these rows of `unsentMail` that can be sent, and gives their number. */
  sendAgain(tx: Db, which: SQL | undefined): Promise<number>;
}

const jobColumns = { id: unsentMail.id, round: unsentMail.round, priority: unsentMail.priority };

/** With `holding`, every letter is held back. */
export function createMail(
  db: Db,
  jobs: Jobs,
  clock: Clock,
  settings: Settings,
  holding = false,
): Mail {
  const delivery = { db, clock, send: createSender(settings) };

  function addJob(tx: Db, mail: Pick<UnsentMail, keyof typeof jobColumns>, delay = 0) {
    const { id, round, priority } = mail;
    const job = priority === 'urgent' ? sendUrgentMail : sendMail;
    return jobs.add(tx, job, { id, round }, { priority: priority === 'bulk' ? -1 : 0, delay });
  }

  async function runJob({ id, round = 0 }: SendJob, jobId: string): Promise<void> {
    const thisRound = and(eq(unsentMail.id, id), eq(unsentMail.round, round));
    const [mail] = await db.select().from(unsentMail).where(thisRound);
    if (!mail || mail.overtaken) return;
    if ((await deliver(delivery, mail, jobId)) === 'busy') await addJob(db, mail, SECOND);
  }
  jobs.work(sendUrgentMail, runJob, { concurrency: 2 });
  jobs.work(sendMail, runJob);

  // A letter whose retries have run out has no job left that would drop it.
  jobs.every(HOUR, 'sweep-mail', async () => {
    const expired = lte(unsentMail.expiresAt, clock.now());
    await db.delete(unsentMail).where(and(expired, not(isBeingSent)));
  });

  return {
    async queue(tx, letter, options = {}) {
      const { urgent, bulk, expiresAt, throttled, supersedes = urgent } = options;
      const { to, subject } = letter;
      const topic = options.topic ?? (urgent ? subject : undefined);
      const now = clock.now();
      const replacesUnsent = Boolean(supersedes && topic && (await expireTopic(tx, to, topic)));
      const nth = throttled ? await countLetter(tx, { to, topic, replacesUnsent }, now) : 1;

      const priority = urgent ? 'urgent' : bulk ? 'bulk' : 'normal';
      const rows = await tx
        .insert(unsentMail)
        .values({ letter, queuedAt: now, expiresAt, topic, priority, ...(holding && heldBack) })
        .returning(jobColumns);
      if (!holding) await addJob(tx, only(rows), getThrottleDelay(nth));
    },
    async sendAgain(tx, which) {
      const letters = await tx
        .update(unsentMail)
        .set({ lastError: null, failedAt: null, round: sql`${unsentMail.round} + 1` })
        .where(and(which, not(unsentMail.overtaken)))
        .returning(jobColumns);
      for (const letter of letters) await addJob(tx, letter);
      return letters.length;
    },
  };
}

/**
 * Expires letters instead of deleting them: if one is being sent just now, its row keeps the next
 * from arriving first. Tells whether any of them was still to be sent.
 */
async function expireTopic(tx: Db, to: string, topic: string): Promise<boolean> {
  const longAgo = new Date(0);
  const notYetExpired = sql`${unsentMail.expiresAt} is distinct from ${longAgo.toISOString()}`;
  const expired = await tx
    .update(unsentMail)
    .set({ expiresAt: longAgo })
    .where(and(isAddressedTo(to), eq(unsentMail.topic, topic), notYetExpired))
    .returning({ sending: isBeingSent });
  return expired.some(({ sending }) => !sending);
}
