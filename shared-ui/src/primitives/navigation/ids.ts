/** The id written in an address, or null if the text could be none. */
export function readId(text: string | null): number | null {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : null;
}
