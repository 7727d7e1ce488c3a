import { minutesNeeded } from '@vetportal/contract/webinars-attendance';
import { minutesOf } from '@vetportal/contract/webinars-schedule';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ForbiddenError, found } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { accounts } from '../../accounts';
import { lockForEdit, lockOutJoins, lockWebinar } from '../finding';
import { webinarAttendance, webinars, type Webinar } from '../tables';
import { settleCertificates } from './certifying';

export const minutesToAttend = (webinar: Webinar): number =>
  minutesNeeded(minutesOf(webinar), webinar.attendanceShare);

/** Recomputes `attended` for every vet, then syncs certificates. Lock the webinar's row first. */
export async function decideAttendance(tx: Db, webinar: Webinar, now: Date): Promise<void> {
  const { correctedTo, joinedAt, minutes, webinarId } = webinarAttendance;
  const byRule =
    webinar.attendanceBy === 'join'
      ? sql`${joinedAt} is not null`
      : sql`${minutes} >= ${minutesToAttend(webinar)}`;
  await tx
    .update(webinarAttendance)
    .set({ attended: sql`coalesce(${correctedTo}, ${byRule}, false)` })
    .where(eq(webinarId, webinar.id));
  await settleCertificates(tx, webinar, now);
}

export const hasStarted = (webinar: Webinar, now: Date): boolean =>
  webinar.published && now >= webinar.startsAt;

export function refuseBeforeStart(webinar: Webinar, now: Date): void {
  if (hasStarted(webinar, now)) return;
  throw new ForbiddenError('Attendance can be recorded once the webinar has started.');
}

export async function chooseRule(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  id: number,
  rule: Pick<Webinar, 'attendanceBy' | 'attendanceShare'>,
  revision?: number | null,
): Promise<void> {
  const now = clock.now();
  const webinar = await lockForEdit(tx, id, revision);
  if (rule.attendanceBy !== webinar.attendanceBy && hasStarted(webinar, now)) {
    const message = 'What attendance goes by cannot change once the webinar has started';
    throw new ForbiddenError(message, { field: 'attendance_by' });
  }
  await lockOutJoins(tx, id);
  await tx.update(webinars).set(rule).where(eq(webinars.id, id));
  await decideAttendance(tx, { ...webinar, ...rule }, now);
  const by = rule.attendanceBy === 'join' ? 'Join' : `the report, at ${rule.attendanceShare}%`;
  await audit(tx, admin, `Set attendance to go by ${by}`, webinar.title);
}

/** A null `correctedTo` removes the override, so that Join or the report decides again. */
export async function correctByHand(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  correction: { webinarId: number; accountId: number; correctedTo: boolean | null },
): Promise<void> {
  const { webinarId, accountId, correctedTo } = correction;
  const now = clock.now();
  const webinar = await lockWebinar(tx, webinarId);
  const isThatVet = and(eq(accounts.id, accountId), eq(accounts.standing, 'approved'));
  found(await tx.select({ id: accounts.id }).from(accounts).where(isThatVet), 'vet');
  refuseBeforeStart(webinar, now);
  await tx
    .insert(webinarAttendance)
    .values({ ...correction, attended: false })
    .onConflictDoUpdate({
      target: [webinarAttendance.webinarId, webinarAttendance.accountId],
      set: { correctedTo },
    });
  await decideAttendance(tx, webinar, now);
  const marked = correctedTo ? 'Marked as attended' : 'Marked as absent';
  const action = correctedTo === null ? 'Undid an attendance correction' : marked;
  // Log the id, so that no name stays in the audit log after the vet's account is erased.
  await audit(tx, admin, action, `Vet ${accountId}, ${webinar.title}`);
}
