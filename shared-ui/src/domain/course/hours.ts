import { counted } from '../../primitives/format/words';

/** A duration as cards and lesson rows show it: whole hours, and at least one. */
export function wholeHours(seconds: number): string {
  return counted(Math.max(1, Math.floor(seconds / 3600)), 'hour');
}
