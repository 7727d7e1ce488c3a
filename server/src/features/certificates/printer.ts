import { inThread } from '../../platform/threads/threads';
import type * as thread from './certificate-pdf.thread';
import type { Certificate } from './tables';
import { toPrintable } from './wire';

// Only the worker thread loads the PDF and font libraries.
const source = new URL('certificate-pdf.thread.ts', import.meta.url);

/** Counts against the holder's share of the thread queue, whoever requests the PDF. */
export function printCertificateInThread(
  certificate: Certificate,
  publicUrl: string,
): Promise<Buffer> {
  return inThread<typeof thread>(source, {
    queue: 'short',
    accountId: certificate.accountId,
    tooComplex: 'This certificate could not be printed. Please tell an admin.',
  }).printCertificate(toPrintable(publicUrl, certificate));
}
