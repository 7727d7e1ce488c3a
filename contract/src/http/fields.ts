import { array, boolean, number, object, string, type ISchema } from 'yup';

/** The largest id that the database can hold. */
const maxId = 2_147_483_647;

/** An id in a request. */
export const id = () => number().integer().min(0).max(maxId).required();

/** An id that may be left out, null or empty, all of which read as null. */
export const optionalId = () =>
  id()
    .transform((value: number, original: unknown) => (original === '' ? null : value))
    .nullable()
    .default(null);

/** The `params` of a path that ends in `:id/`. */
export const idParam = object({ id: id() });

/** Text that someone typed: trimmed, and empty when left out. */
export const optionalText = (label: string, max: number) =>
  string()
    .transform((value: unknown) => value ?? '')
    .trim()
    .max(max, `${label} can have at most ${max} characters`)
    .default('');

/** Text that someone must type. */
export const requiredText = (label: string, max: number, missing = `${label} is required`) =>
  optionalText(label, max).required(missing);

// The parts of an answer: always present, and possibly empty.
export const text = () => string().defined();
export const numeric = () => number().defined();
export const flag = () => boolean().defined();
export const yesOrNo = () => string().oneOf(['Y', 'N']).defined();
export const listOf = <T>(item: ISchema<T>) => array(item).defined();

/** An answer that only confirms. */
export const confirmation = object({ message: text() });
