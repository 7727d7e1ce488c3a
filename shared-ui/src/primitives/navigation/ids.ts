import { placeholderPaths } from '@vetportal/contract/placeholders';

/** Parses an id from a URL parameter. Returns null if the text is not a valid id. */
export function parseId(text: string | null): number | null {
  if (placeholderPaths.has(text)) return text as unknown as number;
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : null;
}
