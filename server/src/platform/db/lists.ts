import { dayjs } from '@vetportal/contract/dayjs';
import { pageSize } from '@vetportal/contract/limits';
import { splitSearchWords, type Paged, type Period } from '@vetportal/contract/lists';
import { getWallClockOffset } from '@vetportal/contract/utc-offset';
import { and, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { containsAllWords } from './search';

// Building blocks of list calls. An empty filter returns `undefined`, which `and` skips.

/**
 * Matches rows where every search word occurs in one of `texts`, ignoring case and Latin accents.
 * `fold` and `containing` are SQL functions, declared in search-functions.ts.
 */
export function matchesSearch(searchTerms: string[], ...texts: SQLWrapper[]): SQL | undefined {
  const haystack = sql`fold(concat_ws(' ', ${sql.join(texts, sql`, `)}))`;
  const words = splitSearchWords(searchTerms);
  return words.length > 0 ? containsAllWords(haystack, words) : undefined;
}

export function isAnyOf(column: SQLWrapper, values: string[]): SQL | undefined {
  return values.length > 0 ? inArray(column, values) : undefined;
}

/** Matches the period's date range, or else its number of months either side of `now`. */
export function isWithin(column: SQLWrapper, period: Period, now: Date): SQL | undefined {
  const { start_date: first, end_date: last, fixed, time_zone: zone } = period;
  if (first || last) {
    // The offset is found here, since the database may not know the browser's name for a zone.
    const midnightSql = (day: string, daysLater: number) => {
      const inUtc = dayjs.utc(day).add(daysLater, 'day');
      const offset = zone ? getWallClockOffset(zone, inUtc.toDate()) : 0;
      return sql`to_timestamp(${inUtc.subtract(offset, 'minute').unix()}::float8)`;
    };
    return and(
      first ? sql`${column} >= ${midnightSql(first, 0)}` : undefined,
      last ? sql`${column} < ${midnightSql(last, 1)}` : undefined,
    );
  }
  const months = parseInt(fixed);
  if (!months) return undefined;
  const at = sql`${now.toISOString()}::timestamptz`;
  const span = sql`make_interval(months => ${months})`;
  return sql`${column} between ${at} - ${span} and ${at} + ${span}`;
}

interface Pageable<Row> {
  limit(rows: number): { offset(rows: number): PromiseLike<Row[]> };
}

/** One page of `rows`, whose order must end in a unique column. `total` counts them all. */
export async function fetchPage<Row>(
  page: number,
  rows: Pageable<Row>,
  total: PromiseLike<number>,
): Promise<Paged<Row>> {
  const [results, count] = await Promise.all([
    rows.limit(pageSize).offset((page - 1) * pageSize),
    total,
  ]);
  return toPage(page, results, count);
}

export function toPage<Row>(page: number, results: Row[], count: number): Paged<Row> {
  return {
    results,
    count,
    next: page * pageSize < count ? page + 1 : null,
    previous: page > 1 ? page - 1 : null,
  };
}

export function mapPage<Row, Item>(page: Paged<Row>, toItem: (row: Row) => Item): Paged<Item> {
  return { ...page, results: page.results.map(toItem) };
}

/** The entries of a filter's menu. */
export function toFilterOptions(values: readonly string[]): { value: string }[] {
  return values.map((value) => ({ value }));
}

/** Sorts alike whichever database is used. On ASCII it is twice as fast as `Intl.Collator`. */
export const compareAlphabetically = (a: string, b: string): number => a.localeCompare(b, 'en');
