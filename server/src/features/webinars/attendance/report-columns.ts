/** The headings that Zoom, Teams and Google Meet use, in lower case with non-letters removed. */
const headings = {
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

export type ColumnName = keyof typeof headings;

/** The column layout of one table in a report. */
export interface Columns {
  at: Partial<Record<ColumnName, number>>;
  /** The unit, in seconds, of a bare number in the duration column. */
  unit: number;
  /** True for Teams' summary table, with one row per person from first join to last leave. */
  isSummary: boolean;
}

/** Returns the column layout if `cells` is a header row. */
export function columnsIn(cells: string[]): Columns | undefined {
  const words = cells.map((cell) => cell.toLowerCase().replace(/[^a-z@]/g, ''));
  const at: Columns['at'] = {};
  for (const [name, heading] of Object.entries(headings)) {
    const index = words.findIndex((word) => heading.test(word));
    if (index >= 0) at[name as ColumnName] = index;
  }
  if (Object.keys(at).length < 2) return undefined;

  // Zoom also lists the meeting's own host email and duration, in a separate table or on every
  // row. That duration must not be counted as anyone's attendance.
  const lengths = words.filter((word) => headings.length.test(word));
  const ofMeeting = words.some((word) => /^(topic|meetingid|webinarid)$/.test(word));
  if (lengths.length > 1 || (ofMeeting && at.joined === undefined)) delete at.length;

  const [length = ''] = lengths;
  return {
    at,
    unit: length.includes('sec') ? 1 : length.includes('hour') ? 3600 : 60,
    isSummary: words.some((word) => word.startsWith('firstjoin')),
  };
}

export const hasTimes = ({ at }: Columns): boolean =>
  at.length !== undefined || (at.joined !== undefined && at.left !== undefined);
