import { creditAmount } from '@vetportal/contract/credit';
import { optionalText } from '@vetportal/contract/fields';
import type { CreditField, ImportProblem } from '@vetportal/contract/imports';
import { maxLength } from '@vetportal/contract/limits';
import { printable } from '@vetportal/contract/printable';
import { quote, readDigits, readEmail, validateCell, type Reading } from '../sheet/cells';
import { readDateColumn, type DateColumn } from '../sheet/dates';
import {
  emailHeadings,
  lastNameHeadings,
  matchHeadings,
  nameHeadings,
  registrationHeadings,
} from '../sheet/headings';
import { skipRow, type ParsedSheet } from '../sheet/parsed-sheet';
import { readTable, type TableDefinition, type TableOptions } from '../sheet/table';

export interface CreditEntry {
  line: number;
  /** One of these two may be empty. */
  email: string;
  registrationNumber: string;
  /** Only checks the number. Empty if the sheet has no names. */
  name: string;
  title: string;
  provider: string;
  earnedOn: string;
  /** False if `earnedOn` is the date that the admin chose. */
  hasOwnDate: boolean;
  credit: number;
  notes: string[];
}

export interface CreditOptions extends TableOptions {
  /** For the rows without a date. Like `today`, it is YYYY-MM-DD. */
  date?: string;
  today: string;
}

const activity = '(?:activity|course|event|program(?:me)?|seminar|training|webinar|workshop|topic)';
const scheme = '(?:cpd|cve|cme|cpe|ce)';
const credits = `${scheme}?(?:credits?(?:units?|points?|hours?)?|units?|points?)(?:earned|awarded)?`;

const creditTable: TableDefinition<CreditField> = {
  patterns: {
    email: emailHeadings,
    registration_number: registrationHeadings,
    full_name: [nameHeadings, lastNameHeadings],
    // A column headed "Title" may contain "Dr.".
    title: [
      matchHeadings(`(?:name|title)?${scheme}?${activity}{1,2}(?:name|title|attended)?`),
      matchHeadings('title'),
    ],
    provider: matchHeadings(
      `${scheme}?(?:provider|organi[sz]er|(?:organi[sz]ed|conducted|provided)by)(?:name)?`,
    ),
    date: matchHeadings(
      `(?:${activity}|completion|end)?date(?:${activity}|completed|completion|attended|earned|held|conducted|offered)?`,
      '(?:completed|attended|earned|held)(?:on)?',
    ),
    credit: [
      matchHeadings(credits, `${scheme}(?:hours?)?`),
      matchHeadings(`(?:total|past)${credits}`),
    ],
  },
  findMissingColumn({ email, registration_number, credit }) {
    if ((email ?? registration_number) === undefined) return 'Email or Registration number';
    return credit === undefined ? 'Credit' : undefined;
  },
};

/** For a sheet that has only each member's balance. */
const defaultTitle = 'Past credits';
const maxTitleLength = 300;

const rules = {
  title: optionalText('Activity', maxTitleLength).test(printable('Activity')),
  provider: optionalText('Provider', maxLength.title).test(printable('Provider')),
  credit: creditAmount('Credit').typeError('Credit must be a number'),
};

/** Call it on a thread. */
export function readCreditSheet(file: Buffer, options: CreditOptions): ParsedSheet<CreditEntry> {
  const { rows, ...table } = readTable(file, creditTable, options);
  const dateCells = rows.map(({ values }) => values.date);
  const dates = readDateColumn(dateCells, options.today, options.date_order);
  const hasTitles = rows.some(({ values }) => values.title);
  const hasDates = dateCells.some(Boolean);
  const entries: CreditEntry[] = [];
  const problems: ImportProblem[] = [];
  for (const { line, values, fault } of rows) {
    const row = fault ? { reason: fault } : readCreditRow(values, dates, options);
    if ('reason' in row) {
      problems.push(skipRow(line, row.reason));
      continue;
    }
    // Such as the rows below the first of a merged cell.
    if (hasTitles && !values.title)
      row.notes.push(`There is no activity, so it is "${defaultTitle}".`);
    if (hasDates && !values.date) row.notes.push('There is no date, so the chosen one is used.');
    entries.push({ line, ...row });
  }
  return { ...table, entries, problems, hasAmbiguousDates: dates.isAmbiguous };
}

function readCreditRow(
  values: Record<CreditField, string>,
  dates: DateColumn,
  options: CreditOptions,
): Omit<CreditEntry, 'line'> | { reason: string } {
  const vet = readVet(values);
  if ('reason' in vet) return vet;
  const credit = readCredit(values.credit);
  if ('reason' in credit) return credit;
  const day = readDay(values.date, dates, options);
  if ('reason' in day) return day;
  const title = validateCell(rules.title, values.title || defaultTitle);
  if ('reason' in title) return title;
  const provider = validateCell(rules.provider, values.provider);
  return {
    ...vet,
    name: values.full_name,
    title: title.value,
    provider: 'value' in provider ? provider.value : '',
    earnedOn: day.value,
    hasOwnDate: values.date !== '',
    credit: credit.value,
    notes: 'reason' in provider ? [`${provider.reason}. Provider is left blank.`] : [],
  };
}

/** One of the two is enough, so a bad address matters only if there is no number. */
function readVet(
  values: Record<CreditField, string>,
): Pick<CreditEntry, 'email' | 'registrationNumber'> | { reason: string } {
  const email = values.email ? readEmail(values.email) : { value: '' };
  const number = readDigits(values.registration_number, 'registration number');
  const vet = {
    email: 'value' in email ? email.value : '',
    registrationNumber: 'value' in number ? number.value : '',
  };
  if (vet.email || vet.registrationNumber) return vet;
  if ('reason' in email) return email;
  return 'reason' in number
    ? number
    : { reason: 'There is no e-mail address and no registration number' };
}

function readCredit(cell: string): Reading<number> {
  if (!cell) return { reason: 'There is no credit' };
  const amount = cell
    .replace(/(?<=\d) ?(?:cpd )?(?:credits?|credit units?|units?|points?|pts?)\.?$/i, '')
    .replace(/^(\d+),(\d\d?)$/, '$1.$2')
    .replace(/^[\d.]+E[+-]\d+$/i, (scientific) => String(Number(scientific)));
  return validateCell<number>(rules.credit, amount, cell);
}

function readDay(cell: string, dates: DateColumn, { date, today }: CreditOptions): Reading {
  if (!cell) {
    return date ? { value: date } : { reason: 'There is no date. Choose one for such rows' };
  }
  const day = dates.read(cell);
  if ('reason' in day) return day;
  if (day.value > today) return { reason: `${quote(cell)} is in the future` };
  return day.value < '1950' ? { reason: `${quote(cell)} is too long ago` } : day;
}
