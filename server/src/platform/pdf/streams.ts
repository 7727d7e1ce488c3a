import { deflateSync } from 'node:zlib';
import type { PDFContext, PDFRef } from 'pdf-lib';

type Entries = Parameters<PDFContext['stream']>[1];

/** Adds a compressed stream. Node's zlib is many times quicker than the one in pdf-lib. */
export function addStream(context: PDFContext, content: string, entries?: Entries): PDFRef {
  // A copy, since zlib's small results each keep a much larger buffer alive.
  const bytes = new Uint8Array(deflateSync(content));
  return context.register(context.stream(bytes, { ...entries, Filter: 'FlateDecode' }));
}
