import { counted } from '../../primitives/format/words';

/** As cards and lesson rows show a length: whole hours, and never fewer than one. */
export function wholeHours(seconds: number): string {
  return counted(Math.max(1, Math.floor(seconds / 3600)), 'hour');
}
