/**
 * What a copy of `original` must equal: the `copied` columns as they are, and the `own` values. A
 * column that is in neither fails the comparison, so whoever adds one must decide which it is.
 */
export function toExpectedCopy<Row extends object>(
  original: Row,
  copied: readonly (keyof Row)[],
  own: Partial<Record<keyof Row, unknown>>,
): object {
  return { ...Object.fromEntries(copied.map((name) => [name, original[name]])), ...own };
}
