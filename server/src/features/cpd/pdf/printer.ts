import { createThreadProxy } from '../../../platform/threads/threads';
import { isValidCertificate, toPrintableCertificate } from '../../certificates';
import type { VetRecord } from '../record';
import type * as thread from './record-pdf.thread';

// Only the worker thread loads the PDF and font libraries.
const threadUrl = new URL('record-pdf.thread.ts', import.meta.url);

export function printRecordInThread(
  accountId: number,
  record: VetRecord,
  publicUrl: string,
): Promise<Buffer> {
  const certificates = record.certificates
    .filter(isValidCertificate)
    .map((certificate) => toPrintableCertificate(publicUrl, certificate));
  return createThreadProxy<typeof thread>(threadUrl, {
    queue: 'long',
    accountId,
    tooComplex: 'This record is too long for one PDF. Choose a shorter period.',
  }).printRecord({ ...record, certificates }, publicUrl);
}
