import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { AppError } from '../../platform/errors';
import { inThread } from '../../platform/threads/threads';
import type * as reading from './pdf-text.thread';

const { readPages } = inThread<typeof reading>(new URL('pdf-text.thread.ts', import.meta.url), {
  queue: 'long',
  tooComplex: 'It needs more time or memory than is allowed.',
});

/** The reader ran and failed: the PDF is damaged or locked, or it outgrew a cap. */
export class UnreadablePdf extends Error {}

/** The text of each page, up to `maxCharacters` in all. */
export async function readPdfText(pdf: Readable, maxCharacters = 1_000_000): Promise<string[]> {
  try {
    return await readPages(await buffer(pdf), maxCharacters);
  } catch (error) {
    // Otherwise storage failed, or no process could be started, which is worth another try.
    throw error instanceof AppError ? new UnreadablePdf(error.message) : error;
  }
}
