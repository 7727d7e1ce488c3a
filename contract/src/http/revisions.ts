import { object } from 'yup';
import { optionalId } from './fields';

/**
 * Optimistic locking: the revision that the user saw. If the resource has changed since, the call
 * fails with 409 and changes nothing. If it is omitted, the call applies unconditionally.
 */
export const revision = () => optionalId().optional().default(undefined);

/** `revision` as the `query` of a call that has no body. */
export const revisionQuery = object({ revision: revision() });

/** The `code` of the 409 for a stale `revision`. */
export const revisionConflictCode = 'revision_conflict';

/** Whether a call failed because its `revision` was stale. */
export function isEditConflict(error: unknown): boolean {
  return (error as { code?: string } | null)?.code === revisionConflictCode;
}
