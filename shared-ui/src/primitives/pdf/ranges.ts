import { pdfjs } from 'react-pdf';
import type { ReadBytes } from './byte-source';

/**
 * Small, because on opening pdf.js requests every page's object concurrently, all over the file.
 */
export const chunkBytes = 2048;
/** Enough for most short documents to come in one request. */
const firstBytes = 64 * chunkBytes;
/** Read-ahead: outside such a burst, a request is usually followed by one for the next bytes. */
const aheadBytes = 32 * chunkBytes;
const burst = 4;

/** Creates the transport through which pdf.js requests byte ranges. */
export async function openRanges(
  read: ReadBytes,
  onFailure: () => void,
): Promise<pdfjs.PDFDataRangeTransport> {
  const { bytes, totalBytes } = await read(0, firstBytes);
  const transport = new pdfjs.PDFDataRangeTransport(totalBytes, bytes, true);
  let waiting = 0;
  transport.requestDataRange = (begin, end) => {
    const upTo = waiting++ < burst ? Math.max(end, begin + aheadBytes) : end;
    read(begin, Math.min(upTo, totalBytes))
      .then((part) => transport.onDataRange(begin, part.bytes), onFailure)
      .finally(() => waiting--);
  };
  return transport;
}
