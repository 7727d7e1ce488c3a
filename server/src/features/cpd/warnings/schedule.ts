/** How many days before a renewal date each warning falls due, the last one first. */
const warningDays = [30, 90];

export const firstWarningDays = Math.max(...warningDays);

/**
 * The warning that is due with `daysLeft` to go. It stays due until the next one is, so a date that
 * is entered late, or a day without the server, delays it but does not lose it.
 */
export function getDueWarning(daysLeft: number): number | undefined {
  return daysLeft < 0 ? undefined : warningDays.find((days) => daysLeft <= days);
}
