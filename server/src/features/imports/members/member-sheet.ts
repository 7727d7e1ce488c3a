import type { Country } from '@vetportal/contract/countries';
import type { ImportProblem } from '@vetportal/contract/imports';
import { getLatestLicenceDate } from '@vetportal/contract/licence-dates';
import { pluralize } from '@vetportal/contract/pluralize';
import { readDateColumn } from '../sheet/dates';
import { noteOnRow, skipRow, type ParsedSheet } from '../sheet/parsed-sheet';
import { readTable, type TableOptions } from '../sheet/table';
import { memberTable } from './member-columns';
import { readMemberRow, type Member } from './member-row';

export interface MemberEntry {
  line: number;
  member: Member;
  /** What happens to the values that cannot be stored as they are. */
  notes: string[];
}

export interface MemberOptions extends TableOptions {
  country?: Country;
  /** YYYY-MM-DD. */
  today: string;
}

const prcNumberLength = 7;

/** Reads each member once. Call it on a thread. */
export function readMemberSheet(file: Buffer, options: MemberOptions): ParsedSheet<MemberEntry> {
  const { rows, ...table } = readTable(file, memberTable, options);
  const { today, country: defaultCountry } = options;
  const birthCells = rows.map(({ values }) => values.dob);
  const birthDays = readDateColumn(birthCells, today, options.date_order);
  const renewalCells = rows.map(({ values }) => values.licence_expires_on);
  const renewalDays = readDateColumn(renewalCells, getLatestLicenceDate(today), options.date_order);
  const entries = new Map<string, MemberEntry>();
  const problems: ImportProblem[] = [];

  for (const { line, values, fault } of rows) {
    const row = fault
      ? { reason: fault }
      : readMemberRow(values, { defaultCountry, birthDays, renewalDays, today });
    if ('reason' in row) {
      problems.push(skipRow(line, row.reason));
      continue;
    }
    const { email } = row.member;
    const earlier = entries.get(email);
    if (earlier) problems.push(skipRow(line, `${email} is on line ${earlier.line} already`));
    else entries.set(email, { line, ...row });
  }

  const members = [...entries.values()];
  const padded = restorePrcZeros(members);
  if (padded > 0) {
    table.layout.warnings.push(
      `A spreadsheet drops leading zeros, so ${pluralize(padded, 'PRC number')} of fewer than ${prcNumberLength} digits will have them put back.`,
    );
  }
  problems.push(...findSharedNumbers(members));
  const hasAmbiguousDates = birthDays.isAmbiguous || renewalDays.isAmbiguous;
  return { ...table, entries: members, problems, hasAmbiguousDates };
}

/** Returns how many numbers it changed. */
function restorePrcZeros(entries: MemberEntry[]): number {
  const short = entries.filter(
    ({ member: { country, registrationNumber } }) =>
      country === 'Philippines' &&
      /^[1-9]\d*$/.test(registrationNumber) &&
      registrationNumber.length < prcNumberLength,
  );
  for (const { member } of short) {
    member.registrationNumber = member.registrationNumber.padStart(prcNumberLength, '0');
  }
  return short.length;
}

/** Two state councils may issue the same number, so this is no reason to skip a row. */
function findSharedNumbers(entries: MemberEntry[]): ImportProblem[] {
  const firstLines = new Map<string, number>();
  return entries.flatMap(({ line, member: { country, state, registrationNumber } }) => {
    if (!registrationNumber) return [];
    const key = [country, state, registrationNumber.toUpperCase()].join();
    const first = firstLines.get(key);
    if (first === undefined) {
      firstLines.set(key, line);
      return [];
    }
    return noteOnRow(
      line,
      `Line ${first} has the registration number ${registrationNumber} too. Both rows are read, so check that they are two people.`,
    );
  });
}
