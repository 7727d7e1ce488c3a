import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { AppError } from '../errors';
import { createThreadProxy } from '../threads/threads';
import type * as pdfTextThread from './pdf-text.thread';

const { readPages } = createThreadProxy<typeof pdfTextThread>(
  new URL('pdf-text.thread.ts', import.meta.url),
  {
    queue: 'long',
    tooComplex: 'It needs more time or memory than is allowed.',
  },
);

/** The PDF is damaged or password-protected, or reading it exceeded the time or memory limit. */
export class UnreadablePdfError extends Error {}

/** The text of each page, up to `maxCharacters` in all. */
export async function readPdfText(pdf: Readable, maxCharacters = 1_000_000): Promise<string[]> {
  try {
    return await readPages(await buffer(pdf), maxCharacters);
  } catch (error) {
    // Any other error means that storage failed or no worker could start, which is worth a retry.
    throw error instanceof AppError ? new UnreadablePdfError(error.message) : error;
  }
}
