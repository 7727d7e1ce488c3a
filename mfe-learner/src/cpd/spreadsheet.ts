import { activityKindLabels } from '@vetportal/contract/certificates';
import type { CpdRecord } from '@vetportal/contract/cpd';
import { statusNames } from '@vetportal/shared-ui/certificate';
import type { SpreadsheetColumn } from '@vetportal/shared-ui/spreadsheet';

// The two kinds of credit have a column each, so that adding up either gives the total on screen.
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
};

type Heading = keyof typeof columnWidths;
type Row = Partial<Record<Heading, string | number | null>>;

export const recordColumns: SpreadsheetColumn<Row>[] = Object.entries(columnWidths).map(
  ([heading, width]) => ({ heading, width, value: (row) => row[heading as Heading] }),
);

export function toRecordRows({ certificates, outside_activities }: CpdRecord): Row[] {
  return [
    ...certificates.map((certificate) => ({
      Date: certificate.complete_date,
      Activity: certificate.title,
      Kind: activityKindLabels[certificate.kind],
      Provider: certificate.provider,
      Status: statusNames[certificate.status],
      'Certified credit': certificate.status === 'valid' ? certificate.credit : null,
      'Accreditation number': certificate.accreditation_number,
      'Serial number': certificate.serial_number,
      'Check at': certificate.verify_url,
    })),
    ...outside_activities.map((activity) => ({
      Date: activity.date,
      Activity: activity.title,
      Kind: activity.kind,
      Provider: activity.provider,
      Status: 'Self-declared',
      'Self-declared credit': activity.credit,
      Evidence: activity.evidence_name,
      Reflection: activity.reflection,
    })),
  ];
}
