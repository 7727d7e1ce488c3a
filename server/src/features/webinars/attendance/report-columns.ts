/** Each column's headings at Zoom, Teams and Google Meet, with all but the letters taken out. */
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

/** Where each column of one table of a report is. */
export interface Columns {
  at: Partial<Record<ColumnName, number>>;
  /** The seconds that a bare number in the length column stands for. */
  unit: number;
  /** A row for each person, from first join to last leave, where Teams also lists every stay. */
  isSummary: boolean;
}

/** The columns, if this row is a table's headings. */
export function columnsIn(cells: string[]): Columns | undefined {
  const words = cells.map((cell) => cell.toLowerCase().replace(/[^a-z@]/g, ''));
  const at: Columns['at'] = {};
  for (const [name, heading] of Object.entries(headings)) {
    const index = words.findIndex((word) => heading.test(word));
    if (index >= 0) at[name as ColumnName] = index;
  }
  if (Object.keys(at).length < 2) return undefined;

  // Zoom describes the meeting itself with its host's address and a duration, in a table of its
  // own or repeated on every row. That duration is no one's stay.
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
