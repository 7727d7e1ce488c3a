import { array, boolean, string } from 'yup';
import { id, optionalId } from './fields';

/** The id of the row to edit. Omitted, null or empty for a new row. */
export const existingIdSchema = () => optionalId().optional().default(undefined);

/** A flag such as `is_image_updated`. Omitted, null or empty becomes undefined. */
export const optionalFlag = () =>
  boolean()
    .transform((value: unknown) => (value === '' || value === null ? undefined : value))
    .optional();

/** The name of the file part that contains a picture. */
export const filePartNameSchema = () => string().max(200).nullable().optional();

/** For a move: the ids of the destination list, in the order in which the user saw them. */
export const seenOrderSchema = () => array(id()).max(10_000).optional();
