import { defaultPortalName } from '@vetportal/contract/page-branding';
import { and, eq, lte, not, sql, type SQL } from 'drizzle-orm';
import { HOUR, MINUTE, SECOND, type Clock } from '../clock';
import type { Db } from '../db/database';
import { expectOne } from '../db/rows';
import type { Jobs } from '../jobs/jobs';
import type { Log } from '../log';
import type { Settings } from '../settings';
import { defaultMailBrand, type LoadMailBrand } from './brand';
import { deliver, onHoldState } from './delivery';
import { isBeingSent, sendMail, sendUrgentMail, type SendJob } from './jobs';
import type { Email, EmailDraft } from './email';
import { pauseAfterRefusedLogin } from './login-pause';
import { isAddressedTo, unsentMail, type UnsentMail } from './tables';
import { countEmail, getThrottleDelay } from './throttle';
import { createSender } from './transport';

export { onHoldState };

export interface QueueOptions {
  /**
   * For an OTP. It replaces an unsent email with the same subject, and waits only for earlier urgent
   * mail to its address. All other mail to one address is sent in the order in which it was queued.
   */
  urgent?: boolean;
  /** For mass mail, or mail that a vet can trigger at will. All other mail is sent first. */
  bulk?: boolean;
  /** An email that is still unsent at this time is dropped. */
  expiresAt?: Date;
  /** What the email is about, such as `webinar-7`. */
  topic?: string;
  /** Drops the unsent emails to this address on the same `topic`. */
  supersedes?: boolean;
  /** After the day's first few on its `topic`, each waits longer, in case it is superseded. */
  throttled?: boolean;
}

type AddressCheck = (tx: Db, address: string) => Promise<boolean>;

export interface Mail {
  /** Queues an email in the transaction that causes it. */
  queue(tx: Db, email: EmailDraft, options?: QueueOptions): Promise<void>;
  /** Sends an email without queueing it, for a caller with a queue of its own. */
  sendNow(email: Email): Promise<void>;
  /** Whether this process must send nothing, as during a restore. */
  isOnHold: boolean;
  /** Makes `queue` drop all but urgent mail, which its recipient asked for, to such addresses. */
  withholdFrom(isWithheld: AddressCheck): void;
  /** Requeues the matching rows of `unsentMail` that can be sent, and returns their number. */
  sendAgain(tx: Db, condition: SQL | undefined): Promise<number>;
  /** Sets how the name, colour and logo are found. They are loaded as each email is sent. */
  setBrandLoader(load: LoadMailBrand): void;
  /** Closes the connections to the mail server. */
  close(): void;
}

const jobColumns = { id: unsentMail.id, round: unsentMail.round, priority: unsentMail.priority };

/** With `putMailOnHold`, every email is put on hold instead of being sent. */
export function createMail(
  db: Db,
  jobs: Jobs,
  clock: Clock,
  settings: Settings,
  log: Log,
  putMailOnHold = false,
): Mail {
  const sender = createSender(settings);
  let loadBrand: LoadMailBrand = () => Promise.resolve(defaultMailBrand);
  const sendBranded = async (email: Email) => sender.send(email, await loadBrand(db, email));
  const send = pauseAfterRefusedLogin(sendBranded, clock, log);
  let isWithheld: AddressCheck | undefined;

  function addJob(
    tx: Db,
    mail: Pick<UnsentMail, keyof typeof jobColumns>,
    { delay, requestedAt }: { delay?: number; requestedAt?: number },
  ) {
    const { id, round, priority } = mail;
    const job = priority === 'urgent' ? sendUrgentMail : sendMail;
    return jobs.add(
      tx,
      job,
      { id, round, requestedAt },
      { priority: priority === 'bulk' ? -1 : 0, delay },
    );
  }

  async function runJob({ id, round = 0, requestedAt }: SendJob, jobId: string): Promise<void> {
    const thisRound = and(eq(unsentMail.id, id), eq(unsentMail.round, round));
    const [mail] = await db.select().from(unsentMail).where(thisRound);
    if (!mail || mail.overtaken) return;
    const delivery = { db, clock, send: (email: Email) => send(email, requestedAt) };
    const outcome = await deliver(delivery, mail, jobId);
    if (outcome === 'busy') await addJob(db, mail, { delay: SECOND, requestedAt });
    // A new job, so that the email's retries do not run out before the password is corrected.
    if (outcome === 'login-refused') {
      await addJob(db, mail, { delay: mail.priority === 'urgent' ? 30 * SECOND : 10 * MINUTE });
    }
  }
  jobs.work(sendUrgentMail, runJob, { concurrency: 2 });
  jobs.work(sendMail, runJob);

  // An expired email whose retries have run out has no job left that would delete it.
  jobs.every(HOUR, 'sweep-mail', async () => {
    const expired = lte(unsentMail.expiresAt, clock.now());
    await db.delete(unsentMail).where(and(expired, not(isBeingSent)));
  });

  return {
    async queue(tx, draft, options = {}) {
      const email =
        typeof draft === 'function'
          ? draft((await loadBrand(tx)).name ?? defaultPortalName)
          : draft;
      const { urgent, bulk, expiresAt, throttled, supersedes = urgent } = options;
      const { to, subject } = email;
      if (!urgent && (await isWithheld?.(tx, to))) return;
      const topic = options.topic ?? (urgent ? subject : undefined);
      const now = clock.now();
      const replacesUnsent = Boolean(supersedes && topic && (await expireTopic(tx, to, topic)));
      const nth = throttled ? await countEmail(tx, { to, topic, replacesUnsent }, now) : 1;

      const priority = urgent ? 'urgent' : bulk ? 'bulk' : 'normal';
      const rows = await tx
        .insert(unsentMail)
        .values({
          email,
          queuedAt: now,
          expiresAt,
          topic,
          priority,
          ...(putMailOnHold && onHoldState),
        })
        .returning(jobColumns);
      if (!putMailOnHold) await addJob(tx, expectOne(rows), { delay: getThrottleDelay(nth) });
    },
    sendNow: send,
    isOnHold: putMailOnHold,
    withholdFrom(check) {
      isWithheld = check;
    },
    async sendAgain(tx, condition) {
      const emails = await tx
        .update(unsentMail)
        .set({ lastError: null, failedAt: null, round: sql`${unsentMail.round} + 1` })
        .where(and(condition, not(unsentMail.overtaken)))
        .returning(jobColumns);
      const requestedAt = clock.now().getTime();
      for (const email of emails) await addJob(tx, email, { requestedAt });
      return emails.length;
    },
    setBrandLoader(load) {
      loadBrand = load;
    },
    close: sender.close,
  };
}

/**
 * Expires emails instead of deleting them: if one is being sent just now, its row stops the next
 * from arriving first. Returns whether any of them was still waiting to be sent.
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
