import { boolean, string } from 'yup';
import type { Failure } from './call';
import { optionalId } from './fields';

/** An id that may be left out, null or empty. */
export const idIfSaved = () => optionalId().optional().default(undefined);

/**
 * The revision from which an edit began. If the thing has been edited since, the call fails with
 * 409 and changes nothing. Without one, the edit replaces whatever is there.
 */
export const revision = idIfSaved;

/** Whether a call failed because of its `revision`. */
export function isEditConflict(failure: unknown): boolean {
  return Boolean((failure as Partial<Failure> | null)?.fields?.revision);
}

/** A flag such as `is_image_updated`. Left out, null or empty, it says nothing. */
export const optionalFlag = () =>
  boolean()
    .transform((value: unknown) => (value === '' || value === null ? undefined : value))
    .optional();

/** The name of the file part that holds a picture. */
export const partName = () => string().max(200).nullable().optional();
