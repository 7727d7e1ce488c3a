const fieldsOf = <Entry extends object>(entry: Entry) => Object.keys(entry) as (keyof Entry)[];

/**
 * Three-way merge of two admins' additions, removals and edits to `base`. Where both edited the
 * same field, or one edited an entry that the other removed, `mine` wins.
 */
export function mergeEntries<Entry extends object>(
  { base, mine, theirs }: Record<'base' | 'mine' | 'theirs', Entry[]>,
  idField: keyof Entry,
): Entry[] {
  const findIn = (list: Entry[], entry: Entry) =>
    list.find((other) => other[idField] === entry[idField]);
  const hasSameText = (a: Entry, b: Entry) =>
    fieldsOf(a).every(
      (name) => name === idField || typeof a[name] !== 'string' || a[name] === b[name],
    );

  const kept = mine.flatMap((entry) => {
    const [original, latest] = [findIn(base, entry), findIn(theirs, entry)];
    if (!original) return [entry];
    const edited = fieldsOf(entry).filter((name) => entry[name] !== original[name]);
    if (!latest) return edited.length > 0 ? [entry] : [];
    return [{ ...latest, ...Object.fromEntries(edited.map((name) => [name, entry[name]])) }];
  });
  // If a save's response was lost, entries added locally reappear in `theirs` with new ids.
  const added = theirs.filter(
    (entry) =>
      !findIn(base, entry) &&
      !mine.some((own) => !findIn(base, own) && hasSameText(own, entry)) &&
      !findIn(mine, entry),
  );
  const merged = [...kept, ...added];
  return merged.length > 0 ? merged : mine;
}
