import { inThread } from '../../platform/threads/threads';
import type * as printing from './pdf/printing.thread';

// Only its thread loads the PDF and font libraries.
const source = new URL('pdf/printing.thread.ts', import.meta.url);

/** Prints a certificate in its holder's turn, whoever asks for it. */
export const certificatePrinter = (holderId: number) =>
  inThread<Pick<typeof printing, 'printCertificate'>>(source, {
    queue: 'short',
    accountId: holderId,
    tooComplex: 'This certificate could not be printed. Please tell an admin.',
  });

export const recordPrinter = (accountId: number) =>
  inThread<Pick<typeof printing, 'printRecord'>>(source, {
    queue: 'long',
    accountId,
    tooComplex: 'This record is too long for one PDF. Choose a shorter period.',
  });
