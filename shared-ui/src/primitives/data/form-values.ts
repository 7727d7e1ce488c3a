import type { DataSchema, DataValues, FieldSchema } from '@vetportal/contract/data';
import { formatDay } from '../format';

/** What the controls contain: text, a tick, or the ticked options. */
export type FormValues = Record<string, string | boolean | string[]>;

/** In full, since the form does not accept an exponent. */
const formatNumber = (value: number) =>
  value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 21 });

function toInput(field: FieldSchema, value: unknown): FormValues[string] {
  if (field.type === 'boolean') return value === true;
  if (field.type === 'array') {
    const entries = (value ?? []) as string[];
    return field.items.enum ? entries : entries.join('\n');
  }
  return typeof value === 'number' ? formatNumber(value) : ((value ?? '') as string);
}

export function toFormValues({ properties }: DataSchema, values: DataValues): FormValues {
  return Object.fromEntries(
    Object.entries(properties).map(([name, field]) => [name, toInput(field, values[name])]),
  );
}

/**
 * The value that a control stands for, or undefined if it is empty. "1,500" stays text, and so is
 * refused: its comma may be a decimal one, which makes a thousandfold difference.
 */
export function parseInput(field: FieldSchema, input: unknown): unknown {
  if (typeof input !== 'string') return input;
  const text = input.trim();
  if (field.type === 'array') return text.split('\n').flatMap((line) => line.trim() || []);
  if (text === '') return undefined;
  return field.type !== 'string' && /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : text;
}

/** A stored value as people read it. */
export function formatValue(field: FieldSchema, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return formatNumber(value);
  if (Array.isArray(value)) return value.join(', ');
  if (typeof value !== 'string') return '';
  return field.type === 'string' && field.format === 'date' ? formatDay(value) : value;
}
