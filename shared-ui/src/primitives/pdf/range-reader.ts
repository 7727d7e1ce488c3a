/** Reads a byte range of a stored file. `end` is exclusive. */
export type ReadBytes = (
  begin: number,
  end: number,
) => Promise<{ bytes: Uint8Array; totalBytes: number }>;

/**
 * Reads a signed URL by range requests. On a 403 it continues with a renewed URL, which pdf.js's
 * own loader could do only by reopening the document.
 */
export function createRangeReader(
  src: string,
  renewUrl: (failed: string) => Promise<string>,
  signal: AbortSignal,
): ReadBytes {
  let url = Promise.resolve(src);

  return async (begin, end) => {
    const headers = { range: `bytes=${begin}-${end - 1}` };
    // The browser's cache lock can serialise range requests for the same URL.
    const cache = begin === 0 ? 'default' : 'no-store';
    const triedUrl = url;
    let response = await fetch(await triedUrl, { headers, cache, signal });
    if (response.status === 403) {
      // Concurrent requests that get a 403 share one renewal.
      if (url === triedUrl) url = triedUrl.then(renewUrl);
      response = await fetch(await url, { headers, cache, signal });
    }
    if (!response.ok) throw new Error(`The file answered ${response.status}.`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    const total = response.headers.get('content-range')?.split('/')[1];
    // A proxy may ignore the range and send the whole file.
    return total
      ? { bytes, totalBytes: Number(total) }
      : { bytes: bytes.slice(begin), totalBytes: bytes.length };
  };
}
