import { withoutSignature } from '../signed-url';

/** A part of a saved thing in words. With an `id`, a change in that counts as a change too. */
type Described = string | number | null | undefined | { text: string; id: string };

/** The parts of a saved thing, by their labels. */
export type Description = Record<string, Described>;

/** A part that has changed, and what it is now. */
export interface Change {
  label: string;
  text: string;
}

/** Describes a stored file by its signed address, since a new file may have the old one's name. */
export function describeFile(url: string | null | undefined, name?: string | null): Described {
  return url && { text: name ?? 'A new file', id: withoutSignature(url) };
}

const toEntry = (part: Described) =>
  part && typeof part === 'object' ? part : { text: String(part ?? ''), id: '' };

export function listChanges(before: Description, after: Description): Change[] {
  return Object.keys({ ...before, ...after }).flatMap((label) => {
    const [was, is] = [toEntry(before[label]), toEntry(after[label])];
    return was.text === is.text && was.id === is.id ? [] : { label, text: is.text };
  });
}
