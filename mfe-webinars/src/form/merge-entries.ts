const getFieldNames = <Entry extends object>(entry: Entry) => Object.keys(entry) as (keyof Entry)[];

/**
 * Three-way merge of two admins' additions, removals and edits to `base`. Where both edited the
 * same field, or one edited an entry that the other removed, `mine` wins.
 */
export function mergeEntries<Entry extends object>(
  { base, mine, theirs }: Record<'base' | 'mine' | 'theirs', Entry[]>,
  idField: keyof Entry,
): Entry[] {
  const findEntry = (list: Entry[], entry: Entry) =>
    list.find((other) => other[idField] === entry[idField]);
  const hasSameText = (a: Entry, b: Entry) =>
    getFieldNames(a).every(
      (name) => name === idField || typeof a[name] !== 'string' || a[name] === b[name],
    );

  const myEntries = mine.flatMap((entry) => {
    const [original, latest] = [findEntry(base, entry), findEntry(theirs, entry)];
    if (!original) return [entry];
    const editedFields = getFieldNames(entry).filter((name) => entry[name] !== original[name]);
    if (!latest) return editedFields.length > 0 ? [entry] : [];
    return [{ ...latest, ...Object.fromEntries(editedFields.map((name) => [name, entry[name]])) }];
  });
  // If a save's response was lost, entries added locally reappear in `theirs` with new ids.
  const theirAdditions = theirs.filter(
    (entry) =>
      !findEntry(base, entry) &&
      !mine.some((own) => !findEntry(base, own) && hasSameText(own, entry)) &&
      !findEntry(mine, entry),
  );
  const merged = [...myEntries, ...theirAdditions];
  return merged.length > 0 ? merged : mine;
}
