import { array, boolean, number, object, string, type ISchema } from 'yup';

/** The largest value of a PostgreSQL `integer`. */
const maxId = 2_147_483_647;

/** An id in a request. */
export const id = () => number().integer().min(0).max(maxId).required();

/** An optional id. Omitted, null or empty becomes null. */
export const optionalId = () =>
  id()
    .transform((value: number, original: unknown) => (original === '' ? null : value))
    .nullable()
    .default(null);

/** The `params` of a path that ends in `:id/`. */
export const idParam = object({ id: id() });

/** Optional user input: trimmed, and empty if omitted. */
export const optionalText = (label: string, max: number) =>
  string()
    .transform((value: unknown) => value ?? '')
    .trim()
    .max(max, `${label} can have at most ${max} characters`)
    .default('');

/** Required user input, trimmed. */
export const requiredText = (label: string, max: number, missingMessage = `${label} is required`) =>
  optionalText(label, max).required(missingMessage);

// Response fields: always present, but possibly empty.
export const text = () => string().defined();
export const numeric = () => number().defined();
export const flag = () => boolean().defined();
export const yesOrNo = () => string().oneOf(['Y', 'N']).defined();
export const listOf = <T>(item: ISchema<T>) => array(item).defined();

/** A response that has only a success message. */
export const messageResponse = object({ message: text() });
