import { createThreadProxy } from '../../platform/threads/threads';
import type * as thread from './certificate-pdf.thread';
import type { Certificate } from './tables';
import { toPrintableCertificate } from './responses';

// Only the worker thread loads the PDF and font libraries.
const threadUrl = new URL('certificate-pdf.thread.ts', import.meta.url);

/** Counts against the holder's share of the thread queue, whoever requests the PDF. */
export function printCertificateInThread(
  certificate: Certificate,
  publicUrl: string,
): Promise<Buffer> {
  return createThreadProxy<typeof thread>(threadUrl, {
    queue: 'short',
    accountId: certificate.accountId,
    tooComplex: 'This certificate could not be printed. Please tell an admin.',
  }).printCertificate(toPrintableCertificate(publicUrl, certificate));
}
