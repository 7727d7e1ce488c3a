import { pdfjs } from 'react-pdf';
import type { ReadBytes } from './byte-source';

/** Small, because on opening pdf.js asks at once for the entry of every page, wherever it lies. */
export const chunkBytes = 2048;
/** Enough for most short documents to come in one request. */
const firstBytes = 64 * chunkBytes;
/** Outside such a burst, a request is usually followed by one for the next bytes. */
const aheadBytes = 32 * chunkBytes;
const burst = 4;

/** Feeds pdf.js the parts of a file that it asks for. */
export async function openRanges(
  read: ReadBytes,
  onFailure: () => void,
): Promise<pdfjs.PDFDataRangeTransport> {
  const { bytes, of } = await read(0, firstBytes);
  const transport = new pdfjs.PDFDataRangeTransport(of, bytes, true);
  let waiting = 0;
  transport.requestDataRange = (begin, end) => {
    const upTo = waiting++ < burst ? Math.max(end, begin + aheadBytes) : end;
    read(begin, Math.min(upTo, of))
      .then((part) => transport.onDataRange(begin, part.bytes), onFailure)
      .finally(() => waiting--);
  };
  return transport;
}
