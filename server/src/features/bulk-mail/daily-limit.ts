import type { SendingEstimate } from '@vetportal/contract/bulk-mail';
import { dayjs } from '@vetportal/contract/dayjs';
import { and, count, desc, eq, gt, lte, ne } from 'drizzle-orm';
import { DAY, SECOND } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { Platform } from '../../platform/platform';
import { bulkMailSends, mailingRecipients, mailings } from './tables';

/** Assumed, for the estimate: a mail server takes about this long to accept a message. */
const secondsPerMessage = 0.5;

const getWindowStart = (now: Date) => dayjs.utc(now).subtract(24, 'hour').toDate();

/** How long until the limit lets the `nth` next message go, counting from 1, in milliseconds. */
export async function loadLimitDelay(
  db: Db,
  { settings, clock }: Pick<Platform, 'settings' | 'clock'>,
  nth: number,
): Promise<number> {
  const limit = settings.bulkMailPerDay;
  if (limit === undefined || nth < 1) return 0;
  const windowStart = getWindowStart(clock.now());
  // A message may go 24 hours after the one that is `limit` places before it.
  const [earlier] = await db
    .select()
    .from(bulkMailSends)
    .where(gt(bulkMailSends.sentAt, windowStart))
    .orderBy(desc(bulkMailSends.sentAt))
    .offset(limit - 1 - ((nth - 1) % limit))
    .limit(1);
  const wholeDays = Math.floor((nth - 1) / limit);
  return wholeDays * DAY + (earlier ? dayjs.utc(earlier.sentAt).diff(windowStart) : 0);
}

/**
 * How long it will take to send a mailing of `size` messages, which takes turns with the others.
 * Give its `mailingId` if it is already queued.
 */
export async function estimateSending(
  db: Db,
  platform: Pick<Platform, 'settings' | 'clock'>,
  size: number,
  mailingId?: number,
): Promise<SendingEstimate> {
  const isOther = mailingId === undefined ? undefined : ne(mailings.id, mailingId);
  const others = await db
    .select({ waiting: count() })
    .from(mailingRecipients)
    .innerJoin(mailings, eq(mailings.id, mailingRecipients.mailingId))
    .where(and(eq(mailings.isOnHold, false), isOther))
    .groupBy(mailings.id);
  const waiting = others.reduce((sum, other) => sum + other.waiting, 0);
  const total = others.reduce((sum, other) => sum + Math.min(other.waiting, size), size);
  const delay = await loadLimitDelay(db, platform, total);
  return {
    waiting,
    per_day: platform.settings.bulkMailPerDay ?? null,
    seconds: Math.ceil(Math.max(delay / SECOND, total * secondsPerMessage)),
  };
}

export async function deleteOldSends({ db, clock }: Platform): Promise<void> {
  await db.delete(bulkMailSends).where(lte(bulkMailSends.sentAt, getWindowStart(clock.now())));
}
