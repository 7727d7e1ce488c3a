/** How many days before a renewal date each warning falls due, the last one first. */
const warningDays = [30, 90];

export const firstWarningDays = Math.max(...warningDays);

/** A late warning is left out if the next one would follow it sooner than this. */
const minDaysApart = 14;

/**
 * The warning that is due with `daysLeft` to go. It stays due until the next one is near, so a date
 * that is entered late, or a day without the server, delays it but does not lose it.
 */
export function getDueWarning(daysLeft: number): number | undefined {
  const isNextNear = warningDays.some((days) => days < daysLeft && daysLeft < days + minDaysApart);
  return daysLeft < 0 || isNextNear ? undefined : warningDays.find((days) => daysLeft <= days);
}
