import type { Platform } from '../../../platform/platform';
import { createThreadProxy } from '../../../platform/threads/threads';
import {
  getCurrentDesign,
  isValidCertificate,
  loadCertificateDesigns,
  loadPrintableDesign,
  toPrintableCertificate,
} from '../../certificates';
import { loadOrganisation } from '../../organisation';
import type { VetRecord } from '../record';
import type * as thread from './record-pdf.thread';

// Only the worker thread loads the PDF and font libraries.
const threadUrl = new URL('record-pdf.thread.ts', import.meta.url);

export async function printRecordInThread(
  platform: Platform,
  accountId: number,
  record: VetRecord,
): Promise<Buffer> {
  const {
    db,
    files,
    settings: { publicUrl },
  } = platform;
  const validCertificates = record.certificates.filter(isValidCertificate);
  const designs = await loadCertificateDesigns(platform, validCertificates);
  const certificates = validCertificates.map((certificate) => ({
    ...toPrintableCertificate(publicUrl, certificate),
    design: designs.get(certificate.designKey),
  }));
  const currentDesign = getCurrentDesign(await loadOrganisation(db), record.vet.country);
  const design = await loadPrintableDesign(files, currentDesign);
  return createThreadProxy<typeof thread>(threadUrl, {
    queue: 'long',
    accountId,
    tooComplex: 'This record is too long for one PDF. Choose a shorter period.',
  }).printRecord({ ...record, certificates, design }, publicUrl);
}
