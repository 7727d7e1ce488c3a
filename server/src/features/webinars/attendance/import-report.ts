import type { Validated } from '@vetportal/contract/call';
import { countries, timeZones } from '@vetportal/contract/countries';
import type {
  AttendanceImportResult,
  importAttendance,
} from '@vetportal/contract/webinars-attendance';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireRevision } from '../../../platform/db/revisions';
import { toFieldError, ForbiddenError, ValidationError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import { mapInBatches } from '../../../platform/map-in-batches';
import type { Platform } from '../../../platform/platform';
import { createThreadProxy } from '../../../platform/threads/threads';
import { requireWebinar, lockWebinar } from '../find-webinar';
import { webinars, type Webinar } from '../tables';
import { combineReports, haveSameStays, type StaysByVet } from './combine-reports';
import { loadImportResult } from './import-result';
import { addCurrentEmails, loadConcernedVets, matchVets, type Match } from './match-vets';
import type { Participant } from './report';
import type { ReportTiming } from './report-timing';
import type * as thread from './report.thread';
import { recomputeAttendance, assertStarted } from './rules';
import { loadStays, saveStays } from './saved-stays';
import { toScheduleSpan } from './stays';

const { readAndCheckReport } = createThreadProxy<typeof thread>(
  new URL('report.thread.ts', import.meta.url),
);

type ImportOptions = Validated<typeof importAttendance, 'body'>;

interface Report {
  participants: Participant[];
  timeZone: string;
  timing: ReportTiming;
}

export async function readUploadedReport(
  webinar: Webinar,
  file: Buffer | undefined,
  chosenTimeZone: string,
): Promise<Report> {
  if (!file) throw new ValidationError("Choose the meeting's attendance report", { field: 'file' });
  const firstCountry = countries.find((country) => webinar.countries.includes(country));
  const timeZone = chosenTimeZone || timeZones[firstCountry ?? 'India'];
  try {
    const { participants, timing } = await readAndCheckReport(
      file,
      toScheduleSpan(webinar),
      timeZone,
    );
    const parse = (json: string) => JSON.parse(json) as Participant;
    return { participants: await mapInBatches(participants, parse), timeZone, timing };
  } catch (error) {
    throw toFieldError('file', error);
  }
}

/** Matches a meeting's report to vets. Unless it is a preview, it then decides their attendance. */
export async function importReport(
  tx: Db,
  platform: Platform,
  admin: Caller,
  options: ImportOptions,
  report: Report,
): Promise<AttendanceImportResult> {
  const { webinar_id: id, preview, append, pairs } = options;
  const now = platform.clock.now();
  const webinar = preview ? await requireWebinar(tx, id) : await lockForImport(tx, options, now);
  const span = toScheduleSpan(webinar);
  const { timing } = report;
  if (timing.isOtherTime && !preview && !options.held_then) {
    const message = `This report is of ${timing.period}, which is outside the webinar. Check the file and its time zone, or say that the webinar was held then.`;
    throw new ValidationError(message, { field: 'held_then' });
  }

  const participants = await addCurrentEmails(tx, report.participants);
  const vets = await loadConcernedVets(tx, admin, id, participants, pairs);
  const matches = matchVets(participants, vets, pairs);
  const earlier: StaysByVet = append ? await loadStays(tx, id) : new Map<number, never>();
  const { stays, warnings } = await combineReports(earlier, await groupStaysByVet(matches), span);

  let { revision } = webinar;
  if (!preview) {
    revision = await confirmStays(tx, webinar, stays, now);
    await auditImport(tx, platform, admin, webinar, options, timing.isOtherTime);
  }
  return loadImportResult(
    tx,
    admin,
    { ...webinar, revision },
    { vets, matches, stays, timing, warnings, timeZone: report.timeZone },
  );
}

async function lockForImport(tx: Db, options: ImportOptions, now: Date): Promise<Webinar> {
  const webinar = await lockWebinar(tx, options.webinar_id);
  requireRevision(
    webinar.revision,
    options.revision,
    'Another admin changed this webinar or its attendance after the preview. Check the new one.',
  );
  if (webinar.attendanceBy !== 'report') {
    throw new ForbiddenError('Attendance at this webinar goes by Join, not by a report.');
  }
  assertStarted(webinar, now);
  return webinar;
}

async function groupStaysByVet(matches: Match[]): Promise<StaysByVet> {
  const stays: StaysByVet = new Map();
  await mapInBatches(matches, ({ vet, participant }) => {
    if (vet) stays.set(vet.user_id, [...(stays.get(vet.user_id) ?? []), ...participant.stays]);
  });
  return stays;
}

/** Returns the webinar's revision. A change raises it, which outdates other admins' previews. */
async function confirmStays(
  tx: Db,
  webinar: Webinar,
  stays: StaysByVet,
  now: Date,
): Promise<number> {
  if (webinar.reportConfirmedAt && haveSameStays(stays, await loadStays(tx, webinar.id)))
    return webinar.revision;
  const revision = webinar.revision + 1;
  await saveStays(tx, webinar, stays);
  await tx
    .update(webinars)
    .set({ revision, reportConfirmedAt: webinar.reportConfirmedAt ?? now })
    .where(eq(webinars.id, webinar.id));
  await recomputeAttendance(tx, webinar, now);
  return revision;
}

async function auditImport(
  tx: Db,
  { audit }: Platform,
  admin: Caller,
  { title }: Webinar,
  { append, pairs }: ImportOptions,
  isOtherTime: boolean,
): Promise<void> {
  const action = append ? 'Added attendance report' : 'Confirmed attendance report';
  await audit(tx, admin, isOtherTime ? `${action} of another time` : action, title);
  if (pairs.length === 0) return;
  // Log the ids, so that no name stays in the audit log after a vet's account is erased.
  const pairedVets = [...new Set(pairs.map(({ user_id }) => `Vet ${user_id}`))];
  await audit(tx, admin, 'Paired names in attendance report', [...pairedVets, title].join(', '));
}
