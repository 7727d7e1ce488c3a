const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !(value instanceof Blob);

const isString = (value: unknown) => typeof value === 'string';

/** Deep equality that ignores surrounding spaces, and the order of string arrays (checkboxes). */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (isString(a) && isString(b)) return a.trim() === b.trim();
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    if (a.every(isString) && b.every(isString))
      return isSameValue({ ...a.toSorted() }, { ...b.toSorted() });
  }
  return a === b || (isPlainObject(a) && isPlainObject(b) && getChangedFields(a, b).length === 0);
}

/** The names of the fields that differ between two sets of a form's values. */
export function getChangedFields<Values extends object>(
  from: Values,
  to: Values,
): (keyof Values & string)[] {
  const names = Object.keys({ ...from, ...to }) as (keyof Values & string)[];
  return names.filter((name) => !isSameValue(from[name], to[name]));
}

/** Whether closing the form would lose input. Passwords do not count: they are quick to retype. */
export function hasUnsavedInput(form: { initialValues: unknown; values: unknown }): boolean {
  return getChangedFields(form.initialValues as object, form.values as object).some(
    (name) => !/password/i.test(name),
  );
}
