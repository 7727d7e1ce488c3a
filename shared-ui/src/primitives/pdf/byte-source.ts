/** Reads parts of a stored file. `end` is not included. */
export type ReadBytes = (begin: number, end: number) => Promise<{ bytes: Uint8Array; of: number }>;

/**
 * Reads a file at a signed address by ranges. When the address is refused it carries on with a
 * renewed one, which pdf.js's own loader could do only by opening the document again.
 */
export function byteSource(
  src: string,
  renewed: (failed: string) => Promise<string>,
  signal: AbortSignal,
): ReadBytes {
  let address = Promise.resolve(src);

  return async (begin, end) => {
    const headers = { range: `bytes=${begin}-${end - 1}` };
    // A browser's cache can make the ranges of one address wait for each other.
    const cache = begin === 0 ? 'default' : 'no-store';
    const tried = address;
    let response = await fetch(await tried, { headers, cache, signal });
    if (response.status === 403) {
      // Ranges that are refused together share one renewal.
      if (address === tried) address = tried.then(renewed);
      response = await fetch(await address, { headers, cache, signal });
    }
    if (!response.ok) throw new Error(`The file answered ${response.status}.`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    const total = response.headers.get('content-range')?.split('/')[1];
    // A proxy may ignore the range and send it all.
    return total ? { bytes, of: Number(total) } : { bytes: bytes.slice(begin), of: bytes.length };
  };
}
