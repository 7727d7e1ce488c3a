import { readReport } from './report';
import { checkReportTiming, type ReportTiming } from './report-timing';
import { markHeldThen, type Span } from './stays';

/**
 * Each participant is a JSON text. As objects, they would all be rebuilt at once on arrival, which
 * would stall every request.
 */
export function readAndCheckReport(
  file: Buffer,
  webinar: Span,
  timeZone: string,
): { participants: string[]; timing: ReportTiming } {
  const listed = readReport(file, webinar, timeZone);
  const timing = checkReportTiming(listed, webinar, timeZone);
  const participants = timing.isOtherTime
    ? listed.map((person) => ({ ...person, stays: markHeldThen(person.stays) }))
    : listed;
  return { participants: participants.map((person) => JSON.stringify(person)), timing };
}
