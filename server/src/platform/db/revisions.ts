import { revisionConflictCode } from '@vetportal/contract/revisions';
import { integer } from 'drizzle-orm/pg-core';
import { ConflictError } from '../errors';

/** A column that rises with every edit, so that an action on an older version can be rejected. */
export const revision = () => integer().notNull().default(1);

/**
 * Throws a conflict if the user saw a revision other than `current`. A request with no revision
 * passes. Lock the row first, or it could change between this check and the action.
 */
export function requireRevision(
  current: number,
  seenRevision: number | null | undefined,
  message: string,
): void {
  if (typeof seenRevision === 'number' && seenRevision !== current) {
    throw new ConflictError(message, { code: revisionConflictCode, field: 'revision' });
  }
}

/** `requireRevision` for an action other than an edit, such as deleting or publishing. */
export function requireUnchanged(
  current: number,
  seenRevision: number | null | undefined,
  label: string,
): void {
  const message = `Another admin has changed this ${label} meanwhile. Check it, then try again.`;
  requireRevision(current, seenRevision, message);
}

/** The revision of a locked `row` after an edit. Throws if the edit began from an older one. */
export function requireNextRevision(
  row: { revision: number },
  seenRevision: number | null | undefined,
  label: string,
): number {
  const message = `Another admin changed this ${label} while you were editing it.`;
  requireRevision(row.revision, seenRevision, message);
  return row.revision + 1;
}
