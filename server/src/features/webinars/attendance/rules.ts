import { calculateRequiredMinutes } from '@vetportal/contract/webinars-attendance';
import { getDurationMinutes } from '@vetportal/contract/webinars-schedule';
import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ForbiddenError, firstOrNotFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { accounts, isMember } from '../../accounts';
import { waiveEvaluation } from '../../certificates';
import { lockForEdit, lockAgainstJoins, lockWebinar } from '../find-webinar';
import { webinarAttendance, webinars, type Webinar } from '../tables';
import { lockAttendees } from './lock-attendees';
import { syncCertificates } from './sync-certificates';

export const getRequiredMinutes = (webinar: Webinar): number =>
  calculateRequiredMinutes(getDurationMinutes(webinar), webinar.attendanceShare);

/** Recomputes `attended` for every vet, then syncs certificates. Lock the webinar and its attendees first. */
export async function recomputeAttendance(tx: Db, webinar: Webinar, now: Date): Promise<void> {
  const { correctedTo, joinedAt, minutes, webinarId, certified } = webinarAttendance;
  const meetsRule =
    webinar.attendanceBy === 'join'
      ? sql`${joinedAt} is not null`
      : sql`${minutes} >= ${getRequiredMinutes(webinar)}`;
  const attended = sql`coalesce(${correctedTo}, ${meetsRule}, false)`;
  await tx
    .update(webinarAttendance)
    .set({ attended })
    .where(and(eq(webinarId, webinar.id), ne(webinarAttendance.attended, attended)));
  await syncCertificates(tx, webinar, now);
  // A vet who never enrolled leaves the list once no report or correction names them.
  const isEmpty = and(isNull(joinedAt), isNull(minutes), isNull(correctedTo), eq(certified, false));
  await tx.delete(webinarAttendance).where(and(eq(webinarId, webinar.id), isEmpty));
}

export const hasStarted = (webinar: Webinar, now: Date): boolean =>
  webinar.published && now >= webinar.startsAt;

export function assertStarted(webinar: Webinar, now: Date): void {
  if (hasStarted(webinar, now)) return;
  throw new ForbiddenError('Attendance can be recorded once the webinar has started.');
}

export async function updateAttendanceRule(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  id: number,
  changes: Pick<Webinar, 'attendanceBy' | 'attendanceShare'> & { evaluationRequired?: boolean },
  revision?: number | null,
): Promise<void> {
  const now = clock.now();
  const webinar = await lockForEdit(tx, id, revision);
  const evaluationRequired = changes.evaluationRequired ?? webinar.evaluationRequired;
  const rule = { ...changes, evaluationRequired };
  if (rule.attendanceBy !== webinar.attendanceBy && hasStarted(webinar, now)) {
    const message = 'What attendance goes by cannot change once the webinar has started';
    throw new ForbiddenError(message, { field: 'attendance_by' });
  }
  if (evaluationRequired && !webinar.evaluationRequired && hasStarted(webinar, now)) {
    const message = 'The evaluation cannot be made a requirement once the webinar has started';
    throw new ForbiddenError(message, { field: 'evaluation_required' });
  }
  await lockAgainstJoins(tx, id);
  await lockAttendees(tx, id);
  await tx.update(webinars).set(rule).where(eq(webinars.id, id));
  await recomputeAttendance(tx, { ...webinar, ...rule }, now);
  const ruleText =
    rule.attendanceBy === 'join' ? 'Join' : `the report, at ${rule.attendanceShare}%`;
  await audit(tx, admin, `Set attendance to go by ${ruleText}`, webinar.title);
  if (evaluationRequired === webinar.evaluationRequired) return;
  if (!evaluationRequired) await waiveEvaluation(tx, { kind: 'webinar', id }, now);
  const action = evaluationRequired ? 'Required the evaluation' : 'Made the evaluation optional';
  await audit(tx, admin, action, webinar.title);
}

/** A null `correctedTo` removes the override, so that Join or the report decides again. */
export async function overrideAttendance(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  correction: { webinarId: number; accountId: number; correctedTo: boolean | null },
): Promise<void> {
  const { webinarId, accountId, correctedTo } = correction;
  const now = clock.now();
  const webinar = await lockWebinar(tx, webinarId);
  await lockAttendees(tx, webinarId, { addedIds: [accountId] });
  const isApprovedVet = and(eq(accounts.id, accountId), isMember);
  firstOrNotFound(await tx.select({ id: accounts.id }).from(accounts).where(isApprovedVet), 'vet');
  assertStarted(webinar, now);
  await tx
    .insert(webinarAttendance)
    .values({ ...correction, attended: false })
    .onConflictDoUpdate({
      target: [webinarAttendance.webinarId, webinarAttendance.accountId],
      set: { correctedTo },
    });
  await recomputeAttendance(tx, webinar, now);
  const markAction = correctedTo ? 'Marked as attended' : 'Marked as absent';
  const action = correctedTo === null ? 'Undid an attendance correction' : markAction;
  // Log the id, so that no name stays in the audit log after the vet's account is erased.
  await audit(tx, admin, action, `Vet ${accountId}, ${webinar.title}`);
}
