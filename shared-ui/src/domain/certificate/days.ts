import { formatDate } from '../../primitives/format';

/** A day written YYYY-MM-DD, such as a certificate's. It reads the same in every time zone. */
export function formatDay(day: string): string {
  return formatDate(day, 'dd-MMM-yyyy', 'UTC');
}
