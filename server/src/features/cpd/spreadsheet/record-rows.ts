import { activityKindLabels, certificateStatusLabels } from '@vetportal/contract/certificates';
import { createThreadProxy } from '../../../platform/threads/threads';
import { toListedCertificateResponse } from '../../certificates';
import type { VetRecord } from '../record';
import type * as thread from './record-spreadsheet.thread';

const threadUrl = new URL('record-spreadsheet.thread.ts', import.meta.url);

function toRecordRows(record: VetRecord, publicUrl: string): thread.Row[] {
  const { certificates, imported, declared } = record;
  return [
    ...certificates
      .map((certificate) => toListedCertificateResponse(publicUrl, certificate))
      .map((certificate) => ({
        Date: certificate.complete_date,
        Activity: certificate.title,
        Kind: activityKindLabels[certificate.kind],
        Provider: certificate.provider,
        Status: certificateStatusLabels[certificate.status],
        'Certified credit': certificate.status === 'valid' ? certificate.credit : null,
        'Accreditation number': certificate.accreditation_number,
        'Serial number': certificate.serial_number,
        'Check at': certificate.verify_url,
      })),
    ...imported.map((each) => ({
      Date: each.earnedOn,
      Activity: each.title,
      Provider: each.provider,
      Status: 'Imported',
      'Imported credit': each.credit,
    })),
    ...declared.map((activity) => ({
      Date: activity.doneOn,
      Activity: activity.title,
      Kind: activity.kind,
      Provider: activity.provider,
      Status: 'Self-declared',
      'Self-declared credit': activity.credit,
      Evidence: activity.evidenceName,
      Reflection: activity.reflection,
    })),
  ];
}

export function writeSpreadsheetInThread(
  accountId: number,
  record: VetRecord,
  publicUrl: string,
): Promise<Buffer> {
  return createThreadProxy<typeof thread>(threadUrl, {
    queue: 'long',
    accountId,
    tooComplex: 'This record is too long for one spreadsheet. Choose a shorter period.',
  }).writeSpreadsheet(toRecordRows(record, publicUrl));
}
