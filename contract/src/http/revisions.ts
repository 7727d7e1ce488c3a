import { object } from 'yup';
import { optionalId } from './fields';

/**
 * The revision that the user saw. If the thing has changed since, the call fails with 409 and
 * changes nothing. Without one, the call applies to whatever is there.
 */
export const revision = () => optionalId().optional().default(undefined);

/** The same, as the `query` of a call that has no body. */
export const revisionQuery = object({ revision: revision() });

/** The `code` of that failure. */
export const revisionConflict = 'revision_conflict';

/** Whether a call failed because of its `revision`. */
export function isEditConflict(failure: unknown): boolean {
  return (failure as { code?: string } | null)?.code === revisionConflict;
}
