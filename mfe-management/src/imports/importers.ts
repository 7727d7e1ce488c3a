import {
  creditFieldLabels,
  importCredits,
  importVets,
  memberFieldLabels,
  type ImportKind,
} from '@vetportal/contract/imports';
import { saveSpreadsheet } from '@vetportal/shared-ui/spreadsheet';

interface Importer {
  call: typeof importVets | typeof importCredits;
  /** What one row adds. */
  noun: string;
  title: string;
  fieldLabels: Record<string, string>;
  /** The first row has the headings. */
  sample: string[][];
}

export const importers: Record<ImportKind, Importer> = {
  members: {
    call: importVets,
    noun: 'member',
    title: 'Import members',
    fieldLabels: memberFieldLabels,
    sample: [
      'Name|Email|Country|Mobile number|Registration number|Occupation|Date of birth|Clinic name|Address|City|State|Pin code',
      'Anita Rao|anita.rao@example.org|India|9876543210|KVC/1234|Private Practitioner|25-Apr-1985|Rao Pet Clinic|12 MG Road|Mysuru|Karnataka|570001',
      'Jose Santos|jose.santos@example.org|Philippines|09171234567|0012345|Government Vet||||Quezon City||',
    ].map((row) => row.split('|')),
  },
  credits: {
    call: importCredits,
    noun: 'past credit',
    title: 'Import past credits',
    fieldLabels: creditFieldLabels,
    sample: [
      'Email|Registration number|Activity|Provider|Date|Credit',
      'anita.rao@example.org||Annual conference|State association|14-Feb-2025|6',
      '|0012345|Rabies control workshop|City veterinary office|28-Sep-2025|2.5',
    ].map((row) => row.split('|')),
  },
};

export function saveSample(kind: ImportKind): Promise<void> {
  const [headings = [], ...rows] = importers[kind].sample;
  const columns = headings.map((heading, at) => ({
    heading,
    value: (row: string[]) => row[at],
    width: 24,
  }));
  return saveSpreadsheet(`${kind}-sample`, columns, rows);
}
