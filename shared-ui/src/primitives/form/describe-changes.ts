import { withoutSignature } from '../signed-url';

/** A saved field's value, for display. If there is an `id`, a new one also counts as a change. */
type FieldDescription = string | number | null | undefined | { text: string; id: string };

/** A saved record's display values, by label. */
export type Description = Record<string, FieldDescription>;

/** A changed field's label and new value. */
export interface Change {
  label: string;
  text: string;
}

/** Identifies a stored file by its URL, since a new file may have the old one's name. */
export function describeFile(
  url: string | null | undefined,
  name?: string | null,
): FieldDescription {
  return url && { text: name ?? 'A new file', id: withoutSignature(url) };
}

const toEntry = (part: FieldDescription) =>
  part && typeof part === 'object' ? part : { text: String(part ?? ''), id: '' };

export function listChanges(before: Description, after: Description): Change[] {
  return Object.keys({ ...before, ...after }).flatMap((label) => {
    const [oldEntry, newEntry] = [toEntry(before[label]), toEntry(after[label])];
    return oldEntry.text === newEntry.text && oldEntry.id === newEntry.id
      ? []
      : { label, text: newEntry.text };
  });
}
