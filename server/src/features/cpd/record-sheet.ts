import { activityKindLabels, certificateStatusLabels } from '@vetportal/contract/certificates';
import { createSheet, type Sheet } from '../../platform/spreadsheets';
import { toListedCertificateResponse } from '../certificates';
import type { VetRecord } from './record';

// Each kind of credit has its own column, so that adding one up gives the total on screen.
const columnWidths = {
  Date: 12,
  Activity: 45,
  Kind: 15,
  Provider: 25,
  Status: 14,
  'Certified credit': 15,
  'Self-declared credit': 19,
  'Accreditation number': 22,
  'Serial number': 14,
  'Check at': 40,
  Evidence: 25,
  Reflection: 60,
  'Imported credit': 15,
  'Registration number': 20,
  "Provider's accreditation number": 30,
};

type Heading = keyof typeof columnWidths;
type Row = Partial<Record<Heading, string | number | null>>;

function toRecordRows(record: VetRecord, publicUrl: string): Row[] {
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
        'Registration number': certificate.registration_number,
        "Provider's accreditation number": certificate.provider_accreditation_number,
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

export function createRecordSheet(record: VetRecord, publicUrl: string): Sheet {
  const columns = Object.entries(columnWidths).map(([heading, width]) => ({
    heading,
    width,
    value: (row: Row) => row[heading as Heading],
  }));
  return createSheet('CPD record', columns, [toRecordRows(record, publicUrl)]);
}
