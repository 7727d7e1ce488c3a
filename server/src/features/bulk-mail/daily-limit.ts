import type { SendingEstimate } from '@vetportal/contract/bulk-mail';
import { dayjs } from '@vetportal/contract/dayjs';
import { and, desc, eq, gt, inArray, lte } from 'drizzle-orm';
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
 * How long it will take to send what is waiting, and `extra` messages more. With `lastMailingId`,
 * later mailings are not counted.
 */
export async function estimateSending(
  db: Db,
  platform: Pick<Platform, 'settings' | 'clock'>,
  extra: number,
  lastMailingId?: number,
): Promise<SendingEstimate> {
  const isCounted = and(
    eq(mailings.isOnHold, false),
    lastMailingId === undefined ? undefined : lte(mailings.id, lastMailingId),
  );
  const counted = db.select({ id: mailings.id }).from(mailings).where(isCounted);
  const waiting = await db.$count(mailingRecipients, inArray(mailingRecipients.mailingId, counted));
  const total = waiting + extra;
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
