import { pdfjs } from 'react-pdf';
import type { ReadBytes } from './range-reader';

/**
 * Small, because on opening pdf.js requests every page's object concurrently, all over the file.
 */
export const chunkBytes = 2048;
/** Enough for most short documents to come in one request. */
const firstBytes = 64 * chunkBytes;
/** Read-ahead: outside such a burst, a request is usually followed by one for the next bytes. */
const readAheadBytes = 32 * chunkBytes;
const burstThreshold = 4;

/** Creates the transport through which pdf.js requests byte ranges. */
export async function createRangeTransport(
  read: ReadBytes,
  onFailure: () => void,
): Promise<pdfjs.PDFDataRangeTransport> {
  const { bytes, totalBytes } = await read(0, firstBytes);
  const transport = new pdfjs.PDFDataRangeTransport(totalBytes, bytes, true);
  let pending = 0;
  transport.requestDataRange = (begin, end) => {
    const upTo = pending++ < burstThreshold ? Math.max(end, begin + readAheadBytes) : end;
    read(begin, Math.min(upTo, totalBytes))
      .then((part) => transport.onDataRange(begin, part.bytes), onFailure)
      .finally(() => pending--);
  };
  return transport;
}
