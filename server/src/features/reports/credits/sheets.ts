import { activityKindLabels } from '@vetportal/contract/certificates';
import type { Country } from '@vetportal/contract/countries';
import type { CreditFilters, CreditTotals, VetCredits } from '@vetportal/contract/credit-report';
import { maxSheetRows, type SpreadsheetColumn } from '@vetportal/contract/spreadsheet';
import { formatPeriod } from '../../../platform/days';
import type { Db } from '../../../platform/db/database';
import { TooLargeError } from '../../../platform/errors';
import { createSheet, type Sheet } from '../../../platform/spreadsheets';
import { createSummarySheet } from '../summary-sheet';
import { readVetCredits } from './vet-credits';

type HeldCertificate = VetCredits['certificates'][number] & { vet: VetCredits };

const vetColumns: SpreadsheetColumn<VetCredits>[] = [
  { heading: 'Name', width: 30, value: (vet) => vet.full_name },
  { heading: 'E-mail', width: 32, value: (vet) => vet.email },
  { heading: 'Country', width: 12, value: (vet) => vet.country },
  { heading: 'Registration number', value: (vet) => vet.registration_number },
  { heading: 'Licence expiry', width: 14, value: (vet) => vet.licence_expires_on },
  { heading: 'Certificates', width: 12, value: (vet) => vet.certificates.length },
  { heading: 'Certified credit', width: 15, value: (vet) => vet.credit },
  { heading: 'Imported credit', width: 15, value: (vet) => vet.imported_credit },
];

const certificateColumns: SpreadsheetColumn<HeldCertificate>[] = [
  { heading: 'Name', width: 30, value: ({ vet }) => vet.full_name },
  { heading: 'E-mail', width: 32, value: ({ vet }) => vet.email },
  { heading: 'Registration number', value: ({ vet }) => vet.registration_number },
  { heading: 'Date', width: 12, value: (each) => each.complete_date },
  { heading: 'Activity', width: 45, value: (each) => each.title },
  { heading: 'Kind', width: 10, value: (each) => activityKindLabels[each.kind] },
  { heading: 'Credit', width: 8, value: (each) => each.credit },
  { heading: 'Accreditation number', width: 22, value: (each) => each.accreditation_number },
  { heading: 'Serial number', width: 14, value: (each) => each.serial_number },
];

async function* listCertificates(
  batches: AsyncIterable<VetCredits[]>,
): AsyncGenerator<HeldCertificate[]> {
  for await (const vets of batches) {
    yield vets.flatMap((vet) => vet.certificates.map((certificate) => ({ ...certificate, vet })));
  }
}

export function assertFitsSheet({ certificates }: CreditTotals): void {
  if (certificates <= maxSheetRows) return;
  const limit = maxSheetRows.toLocaleString('en');
  throw new TooLargeError(
    `A spreadsheet lists at most ${limit} certificates. Choose one country or a shorter period.`,
    { code: 'too_complex' },
  );
}

export function createCreditSheets(
  db: Db,
  countries: Country[],
  filters: CreditFilters,
  totals: CreditTotals,
): Sheet[] {
  const readVets = () => readVetCredits(db, countries, filters);
  return [
    createSheet('Credits', vetColumns, readVets()),
    createSheet('Certificates', certificateColumns, listCertificates(readVets())),
    createSummarySheet([
      ['Country', countries.join(' and ')],
      ['Period', formatPeriod(filters)],
      ['Search', filters.search.join(' ')],
      ['Head count', totals.head_count],
      ['Deleted vets in the head count', totals.deleted_vets],
      ['Certificates', totals.certificates],
      ['Certified credit', totals.credit],
      ['Imported credit', totals.imported_credit],
    ]),
  ];
}
