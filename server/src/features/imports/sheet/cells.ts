import { stripVTControlCharacters } from 'node:util';
import type { PrintableContext } from '@vetportal/contract/printable';
import { emailSchema } from '@vetportal/contract/credentials';
import { ValidationError, type AnySchema } from 'yup';
import { describeUnprintable } from '../../../platform/printable/printable';

/** A cell's value as it is stored, or why it cannot be. The reason is a sentence with no full stop. */
export type Reading<Value = string> = { value: Value; note?: string } | { reason: string };

/** What people type in a cell that has nothing to say. */
const placeholder =
  /^(?:[\p{Pd}.?_ ]*|n\/a|NA|na|n\.a\.?|nil|nmn|none|null|not (?:available|applicable))$/iu;

/** One line with single spaces, and without the marks that keep a spreadsheet's number as text. */
export function cleanCell(cell: string): string {
  if (!cell) return '';
  const text = stripVTControlCharacters(cell)
    .normalize()
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    // Not the joiners, which belong to the spelling of Indic names.
    .replace(/(?![\u200c\u200d])[\p{Cf}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$|^'(?=[+\d])/, '$1');
  // "Na" is a name.
  return placeholder.test(text) && text !== 'Na' ? '' : text;
}

export const shorten = (text: string): string =>
  text.length > 60 ? `${text.slice(0, 60).replace(/\p{Cs}$/u, '')}…` : text;

export const quote = (text: string): string => `"${shorten(text)}"`;

const validationOptions = {
  disableStackTrace: true,
  context: { describeUnprintable } satisfies PrintableContext,
};

const formulaError = /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;

/** Applies the rule that a form has for the same field. `shown` is the cell, if `text` differs. */
export function validateCell<Value = string>(
  schema: AnySchema,
  text: string,
  shown = text,
): Reading<Value> {
  if (formulaError.test(text)) return { reason: `${quote(text)} is a spreadsheet's error` };
  try {
    return { value: schema.validateSync(text, validationOptions) as Value };
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    return { reason: `${error.message}: ${quote(shown)}` };
  }
}

const email = emailSchema();

/** Of several addresses in one cell, the first. */
export function readEmail(cell: string): Reading {
  const parts = cell
    .replace(/^[^<>@]*<([^<>]*)>$/, '$1')
    .replace(/mailto:/gi, '')
    .split(/[ ,;/|<>]+/)
    .filter((part) => part && !/^(?:or|and|&)$/i.test(part));
  // Otherwise "anita rao@example.org" would become a stranger's address.
  const isList = parts.every((part) => part.includes('@'));
  const first = (isList ? parts[0] : undefined) ?? cell;
  const reading = validateCell(email, first.replace(/\.$/, ''), cell);
  if ('reason' in reading || parts.length === 1) return reading;
  return { ...reading, note: `There are several e-mail addresses. ${reading.value} is used.` };
}

/** Undoes what a spreadsheet does to digits that it takes for a number, where that loses none. */
export function readDigits(cell: string, label: string): Reading {
  const [, whole = '', decimals = '', exponent] = /^(\d)(?:[.,](\d+))?E\+(\d+)$/i.exec(cell) ?? [];
  if (!exponent) {
    const isGrouped = /^\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.00?)?$/.test(cell);
    return { value: (isGrouped ? cell.replaceAll(',', '') : cell).replace(/^(\d+)\.00?$/, '$1') };
  }
  if (decimals.length === Number(exponent)) return { value: whole + decimals };
  return {
    reason: `The spreadsheet has rounded the ${label} to ${cell}. To keep its digits, import the .xlsx file, with that column formatted as text`,
  };
}
