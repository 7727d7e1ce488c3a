import { surnames } from '../seeds/seed-sql';
import { buildWorkbook } from './office-files';

const headings =
  'S. No.|Name|Email ID|Country|Mobile No.|Reg. No.|Occupation|Date of Birth|Clinic Name|Address|City|State';

/** An association's list of `count` valid members in India, with every cell filled. */
export function buildMemberWorkbook(count: number): Buffer {
  const rows = Array.from({ length: count }, (_, at) => {
    const surname = surnames[at % surnames.length] ?? '';
    return [
      String(at + 1),
      `Dr. Anita ${surname}`,
      `${surname.replace(/\W/g, '')}.${at}@members.example.org`,
      'India',
      String(9_876_000_000 + at * 7),
      `KVC/${at + 1}`,
      'Private Practitioner',
      `${1 + (at % 28)}/${1 + (at % 12)}/${1960 + (at % 37)}`,
      `${surname} Pet Clinic`,
      `${at + 1} Station Road`,
      'Mysuru',
      'Karnataka',
    ];
  });
  return buildWorkbook({ name: 'Members', rows: [headings.split('|'), ...rows] });
}
