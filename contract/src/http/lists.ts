import { array, number, object, string, type InferType, type ISchema } from 'yup';
import { isDay, isoDayFormat, isTimeZone, parseDay } from './days';
import { listOf, numeric, text } from './fields';
import { maxLength, maxListLength, maxSearchWords } from './limits';
import { findOrder } from './orders';

export const pageNumberSchema = () => number().integer().min(1).max(1_000_000);

/** The `query` of every paged list. */
export const pageQuery = object({ page: pageNumberSchema().default(1) });

/** One page of a list. `next` and `previous` are page numbers, or null at either end. */
export const pageSchema = <T>(item: ISchema<T>) =>
  object({
    results: listOf(item),
    count: numeric(),
    next: numeric().nullable(),
    previous: numeric().nullable(),
  });

/** One page of a list, as `pageSchema` describes it. */
export interface Paged<T> {
  results: T[];
  count: number;
  next: number | null;
  previous: number | null;
}

const toEntries = (value: unknown) =>
  [value].flat().filter((entry) => entry !== null && entry !== '');

const stringListSchema = (max: number) =>
  array(string().trim().max(max).defined()).transform(toEntries).max(maxListLength).default([]);

/** The values selected in a filter. Missing, null or empty means no filtering. */
export const filterValuesSchema = () => stringListSchema(maxLength.filterValue);

/** The same for a filter with fixed options. In a query string, one value need not be a list. */
export const choiceListSchema = <Value extends string>(options: readonly Value[]) =>
  array(string().oneOf(options).defined()).transform(toEntries).max(options.length).default([]);

/** A list's order. Anything else, as from an old address, gives the list's default order. */
export const sortSchema = <Order extends string>(orders: readonly Order[]) =>
  string()
    .transform((value: unknown) => findOrder(orders, value))
    .oneOf(orders);

/** What was typed into a search box. Every word of every entry must match. */
export const searchSchema = () =>
  stringListSchema(maxLength.search).test(
    'words',
    `A search can have at most ${maxSearchWords} words`,
    (entries) => splitSearchWords(entries).length <= maxSearchWords,
  );

const spaces = /[\s\u200b…]+/;
const hyphens = /[\p{Pd}\u00ad\u2212]/gu;
/** A bracket that is never closed is plain text, as in "FMD (cattle". */
const closedBrackets = /\((?=.*\))|\)/g;
/** A word without the punctuation and invisible marks around it. `%`, `_` and `(` are text. */
const bareWord = /(?:[%_(]|[^\p{P}\p{Cf}`´])(?:.*(?:[%_]|[^\p{P}\p{Cf}`´]))?/u;

/** The parts of an e-mail address stay together. Searched texts are compared without hyphens. */
const splitAtHyphens = (word: string) =>
  word.includes('@') ? [word.replace(hyphens, '')] : word.split(hyphens);

/**
 * The distinct words of a search, split at hyphens and without the punctuation around them.
 * A search of nothing but punctuation is taken as typed, so that it does not match everything.
 */
export function splitSearchWords(entries: string[]): string[] {
  const words = entries
    .flatMap((entry) => entry.replace(closedBrackets, ' ').split(spaces))
    .flatMap(splitAtHyphens)
    .flatMap((word) => bareWord.exec(word)?.[0] ?? []);
  return [...new Set(words.length > 0 ? words : entries.join(' ').split(/\s+/).filter(Boolean))];
}

export const periods = ['All time', '1 Month', '3 Months', '6 Months'] as const;

const daySchema = () =>
  string()
    .transform((value: unknown) =>
      typeof value === 'string' && value !== ''
        ? (parseDay(value, 'DD-MM-YYYY')?.format(isoDayFormat) ?? value)
        : (value ?? ''),
    )
    .test('day', 'Enter Valid dates', (value) => !value || isDay(value))
    .default('');

/** A time filter: one of `periods`, or a first and last day, which take precedence. */
export const periodSchema = () =>
  object({
    fixed: string()
      .transform((value: unknown) => (value === null || value === '' ? undefined : value))
      .oneOf([...periods, 'Custom'])
      .default('All time'),
    start_date: daySchema(),
    end_date: daySchema(),
    /** The IANA zone in which those days begin and end. The default is UTC. */
    time_zone: string()
      .max(100)
      .test('zone', 'There is no such time zone', (zone) => !zone || isTimeZone(zone)),
  })
    .transform((value: unknown) => (value === null || value === '' ? {} : value))
    .test(
      'order',
      'From date should be less than to date',
      ({ start_date, end_date }) => !start_date || !end_date || start_date <= end_date,
    );

/** A validated time filter. */
export type Period = InferType<ReturnType<typeof periodSchema>>;

/** The options of a filter's dropdown. */
export const valueOptions = () => listOf(object({ value: text() }));
export const categoryOptions = () =>
  listOf(object({ category_id: numeric(), category_name: text() }));
export const speakerOptions = () => listOf(object({ speaker_name: text() }));
