import type { SearchResult } from '@vetportal/contract/search';
import { sql, type Column, type GetColumnData, type SQL, type SQLWrapper } from 'drizzle-orm';

/** One of the texts in which an item's words are looked for. An item may have many rows of it. */
export interface SearchField {
  from: SQLWrapper;
  /** The id of the item that a row belongs to. */
  id: SQLWrapper;
  folded: SQLWrapper;
  /** Which rows the vet may read. */
  where?: SQL;
  /** The text as it was written. Without it, the field gives no passage. */
  text?: SQLWrapper;
  /** Where a row is in its item: a page, or a second. */
  place?: SQLWrapper;
  /** Too much text to read through without an index. */
  isLong?: boolean;
  /** It can narrow a search, but cannot be all that matches: a lesson's course title. */
  isContext?: boolean;
}

export type ResultDescription = Pick<SearchResult, 'title' | 'path' | 'details'> &
  Partial<Pick<SearchResult, 'seconds' | 'starts_at' | 'locked'>>;

/** How the items that were found are shown. Every kind's are read in one statement, as JSON. */
export interface ResultSource {
  /** Selects the `id` and the JSON `fields` of these items. */
  select(ids: number[]): SQL;
  /** `place` is where the item's passage is. */
  describe(fields: unknown, place: number | null): ResultDescription;
}

type JsonValue<Value> = Value extends Date ? string : Value;

type JsonRow<Columns> = {
  [Name in keyof Columns]: Columns[Name] extends Column
    ? JsonValue<GetColumnData<Columns[Name]>>
    : Columns[Name] extends SQL<infer Value>
      ? Value
      : never;
};

export function defineResults<Columns extends { id: Column } & Record<string, Column | SQL>>(
  from: SQLWrapper,
  columns: Columns,
  describe: (row: JsonRow<Columns>, place: number | null) => ResultDescription,
): ResultSource {
  const pairs = Object.entries(columns).map(([name, value]) => sql`${name}::text, ${value}`);
  return {
    select: (
      ids,
    ) => sql`select ${columns.id} as id, json_build_object(${sql.join(pairs, sql`, `)}) as fields
      from ${from} where ${columns.id} in ${ids}`,
    describe: (fields, place) => describe(fields as JsonRow<Columns>, place),
  };
}

/** One kind of thing that a vet can search for. Its feature decides what that vet may find. */
export interface SearchSource {
  /** Selects the `id` and the folded `title` of every item that the vet may find. */
  items: SQL;
  /** Of two passages with as many of the words, that of the earlier field is shown. */
  fields: SearchField[];
  results: ResultSource;
}
