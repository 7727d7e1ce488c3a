import { pluralize } from '../../primitives/format/text';

/** A duration as cards show it: whole hours, and at least one. */
export function formatWholeHours(seconds: number): string {
  return pluralize(Math.max(1, Math.floor(seconds / 3600)), 'hour');
}
