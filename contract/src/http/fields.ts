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

/** Like `optionalText`, on one line: each run of white space or control characters is one space. */
export const optionalLine = (label: string, max: number) =>
  optionalText(label, max).transform((value: unknown) =>
    typeof value === 'string' ? value.replace(/[\s\p{Cc}]+/gu, ' ').trim() : value,
  );

/** Required user input, trimmed. */
export const requiredText = (label: string, max: number, missingMessage = `${label} is required`) =>
  optionalText(label, max).required(missingMessage);

/**
 * A number that a user types. Empty becomes null. yup's own `number` would read "1 5" as 15, and
 * "1e2" as 100.
 */
export const typedNumber = (label: string) =>
  number()
    .label(label)
    .transform((value: number, input: unknown) => {
      if (typeof input !== 'string') return value;
      if (input.trim() === '') return null;
      return /^[+-]?[\d.]+$/.test(input.trim()) ? value : NaN;
    });

// Response fields: always present, but possibly empty.
export const text = () => string().defined();
export const numeric = () => number().defined();
export const flag = () => boolean().defined();
export const yesOrNo = () => string().oneOf(['Y', 'N']).defined();
export const listOf = <T>(item: ISchema<T>) => array(item).defined();

/** The response of a call that gives an address from which a browser can download a file. */
export const downloadLinkResponse = object({ url: text() });

/** A response that has only a success message. */
export const messageResponse = object({ message: text() });
