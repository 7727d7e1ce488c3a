import type { Attendee, AttendanceImportResult } from '@vetportal/contract/webinars-attendance';
import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireRevision } from '../../../platform/db/revisions';
import { toFieldError, ForbiddenError, ValidationError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { createThreadProxy } from '../../../platform/threads/threads';
import { accounts } from '../../accounts';
import { requireWebinar, lockWebinar } from '../find-webinar';
import { webinarAttendance, webinarEnrolments, webinars, type Webinar } from '../tables';
import { loadAttendees } from './attendees';
import { recomputeAttendance, getRequiredMinutes, assertStarted } from './rules';
import { isMaskedEmail } from './masked-email';
import type { Participant } from './report';
import type * as thread from './report.thread';

const { readReport } = createThreadProxy<typeof thread>(
  new URL('report.thread.ts', import.meta.url),
);

interface ReportImport {
  id: number;
  participants: Participant[];
  preview: boolean;
  /** The webinar's revision at the time of the preview. */
  revision?: number | null;
}

/** Matches a meeting's report to vets. Unless it is a preview, it replaces any earlier report. */
export async function importReport(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  { id, participants, preview, revision }: ReportImport,
): Promise<AttendanceImportResult> {
  if (preview) {
    return toReportOutcome(
      await requireWebinar(tx, id),
      participants,
      await loadReportedOrEnrolledVets(tx, id, participants),
    );
  }

  const webinar = await lockWebinar(tx, id);
  requireRevision(
    webinar.revision,
    revision,
    'Another admin changed this webinar after the preview. Check the new one.',
  );
  const now = clock.now();
  if (webinar.attendanceBy !== 'report') {
    throw new ForbiddenError('Attendance at this webinar goes by Join, not by a report.');
  }
  assertStarted(webinar, now);
  const vets = await loadReportedOrEnrolledVets(tx, id, participants);
  await saveMinutes(tx, id, participants, vets);
  await tx
    .update(webinars)
    .set({ reportConfirmedAt: webinar.reportConfirmedAt ?? now })
    .where(eq(webinars.id, id));
  await recomputeAttendance(tx, webinar, now);
  await audit(tx, admin, 'Confirmed attendance report', webinar.title);
  return toReportOutcome(webinar, participants, vets);
}

export async function readParticipants(file: Buffer | undefined): Promise<Participant[]> {
  if (!file) throw new ValidationError("Choose the meeting's attendance report", { field: 'file' });
  try {
    return await readReport(file);
  } catch (error) {
    throw toFieldError('file', error);
  }
}

/** The approved vets who are in the report or enrolled. */
function loadReportedOrEnrolledVets(
  db: Db,
  webinarId: number,
  participants: Participant[],
): Promise<Attendee[]> {
  const addresses = sql.param(participants.map(({ email }) => email));
  const isInReport = sql`${accounts.email} in (select unnest(${addresses}::text[]))`;
  const isEnrolled = isNotNull(webinarEnrolments.enrolledAt);
  return loadAttendees(
    db,
    webinarId,
    and(eq(accounts.status, 'approved'), or(isInReport, isEnrolled)),
  );
}

function matchReportedMinutes(vets: Attendee[], participants: Participant[]) {
  const minutesByEmail = new Map(participants.map(({ email, minutes }) => [email, minutes]));
  return vets.flatMap((vet) => {
    const minutes = minutesByEmail.get(vet.email);
    return minutes === undefined ? [] : [{ ...vet, minutes }];
  });
}

function toReportOutcome(
  webinar: Webinar,
  participants: Participant[],
  vets: Attendee[],
): AttendanceImportResult {
  const needed = getRequiredMinutes(webinar);
  const present = matchReportedMinutes(vets, participants);
  const matchedEmails = new Set(present.map(({ email }) => email));
  return {
    minutes_needed: needed,
    revision: webinar.revision,
    matched: present.map(({ email, full_name, enrolled, corrected, attended, minutes }) => ({
      email,
      full_name,
      enrolled,
      corrected,
      minutes,
      attended: corrected ? attended : minutes >= needed,
    })),
    unmatched: participants
      .filter(({ email }) => !matchedEmails.has(email))
      .map((participant) => ({ ...participant, reason: getUnmatchedReason(participant.email) })),
    absent: vets
      .filter(({ email }) => !matchedEmails.has(email))
      .map(({ email, full_name }) => ({ email, full_name })),
  };
}

function getUnmatchedReason(email: string): string {
  if (!email) return 'No e-mail address';
  return isMaskedEmail(email) ? 'The address is masked' : 'No approved vet has this address';
}

async function saveMinutes(
  tx: Db,
  webinarId: number,
  participants: Participant[],
  vets: Attendee[],
): Promise<void> {
  const present = matchReportedMinutes(vets, participants);
  const ids = sql.param(present.map((vet) => vet.user_id));
  const minutes = sql.param(present.map((vet) => vet.minutes));
  await tx
    .update(webinarAttendance)
    .set({ minutes: null })
    .where(eq(webinarAttendance.webinarId, webinarId));
  // Passed as two arrays, so that a large report cannot exceed the limit on bind parameters.
  await tx.execute(sql`
    insert into ${webinarAttendance} (webinar_id, account_id, minutes, attended)
    select ${webinarId}::int, account_id, minutes, false
    from unnest(${ids}::int[], ${minutes}::int[]) as report (account_id, minutes)
    on conflict (webinar_id, account_id) do update set minutes = excluded.minutes`);
}
