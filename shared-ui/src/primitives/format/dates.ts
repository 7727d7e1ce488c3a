type Moment = string | Date;

const patterns = {
  'dd-MMM-yyyy': { month: 'short', year: 'numeric', gaps: ['-', '-'] },
  'DD MMM YY': { month: 'short', year: '2-digit', gaps: [' ', ' '] },
  'DD-MMMM YYYY': { month: 'long', year: 'numeric', gaps: ['-', ' '] },
} as const;

/** A date in one of the portal's patterns, in the viewer's time zone unless another is named. */
export function formatDate(
  moment: Moment,
  pattern: keyof typeof patterns = 'dd-MMM-yyyy',
  timeZone?: string,
): string {
  const { month, year, gaps } = patterns[pattern];
  const part = (options: Intl.DateTimeFormatOptions) =>
    new Date(moment).toLocaleDateString('en-US', { ...options, timeZone });
  return [part({ day: '2-digit' }), gaps[0], part({ month }), gaps[1], part({ year })].join('');
}

/** The time as 18:45. */
export function formatTime(moment: Moment, timeZone?: string): string {
  return new Date(moment).toLocaleTimeString('en-GB', { timeStyle: 'short', timeZone });
}
