/** The headings that Zoom, Teams and Google Meet use, in lower case with non-letters removed. */
const headingPatterns = {
  email: /^(user|participant|attendee)?e?mail(address|id)?$/,
  name: /^(user|full|participant|attendee|display)?name(originalname)?$/,
  firstName: /^firstname$/,
  lastName: /^(lastname|surname)$/,
  joined: /^(jointime|timejoined|joined(at)?|firstjoin(time)?)$/,
  left: /^(leavetime|time(exited|left)|left(at)?|lastleave(time)?)$/,
  length: /^((total|inmeeting|attendance)?duration|timein(session|call))(in)?(min|sec|hour|$)/,
  attended: /^attended$/,
  waiting: /^inwaitingroom$/,
};

export type ColumnName = keyof typeof headingPatterns;

/** The column layout of one table in a report. */
export interface Columns {
  indexes: Partial<Record<ColumnName, number>>;
  /** The unit, in seconds, of a bare number in the duration column. */
  secondsPerUnit: number;
  /** True for Teams' summary table, with one row per person from first join to last leave. */
  isSummary: boolean;
}

/** Returns the column layout if `cells` is a header row. */
export function detectColumns(cells: string[]): Columns | undefined {
  const normalisedCells = cells.map((cell) => cell.toLowerCase().replace(/[^a-z@]/g, ''));
  const indexes: Columns['indexes'] = {};
  for (const [name, pattern] of Object.entries(headingPatterns)) {
    const index = normalisedCells.findIndex((text) => pattern.test(text));
    if (index >= 0) indexes[name as ColumnName] = index;
  }
  if (Object.keys(indexes).length < 2) return undefined;

  // Zoom also lists the meeting's own host email and duration, in a separate table or on every
  // row. That duration must not be counted as anyone's attendance.
  const durationHeadings = normalisedCells.filter((text) => headingPatterns.length.test(text));
  const describesMeeting = normalisedCells.some((text) =>
    /^(topic|meetingid|webinarid)$/.test(text),
  );
  if (durationHeadings.length > 1 || (describesMeeting && indexes.joined === undefined))
    delete indexes.length;

  const [durationHeading = ''] = durationHeadings;
  return {
    indexes,
    secondsPerUnit: durationHeading.includes('sec')
      ? 1
      : durationHeading.includes('hour')
        ? 3600
        : 60,
    isSummary: normalisedCells.some((text) => text.startsWith('firstjoin')),
  };
}

export const hasTimes = ({ indexes }: Columns): boolean =>
  indexes.length !== undefined || (indexes.joined !== undefined && indexes.left !== undefined);
