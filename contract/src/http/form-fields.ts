import { array, boolean, string } from 'yup';
import { id, optionalId } from './fields';

/** An id that may be left out, null or empty. */
export const idIfSaved = () => optionalId().optional().default(undefined);

/** A flag such as `is_image_updated`. Left out, null or empty, it says nothing. */
export const optionalFlag = () =>
  boolean()
    .transform((value: unknown) => (value === '' || value === null ? undefined : value))
    .optional();

/** The name of the file part that holds a picture. */
export const partName = () => string().max(200).nullable().optional();

/** For a move: the ids that the user saw, in order, in the list that the moved row is now in. */
export const seenOrder = () => array(id()).max(10_000).optional();
