import { searchWords } from '@vetportal/contract/lists';
import { and, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';

// Search in tables that grow. `matchesSearch` finds the same, but folds the text of every row.

/**
 * A generated column with a trigram index, from the migration `search_columns`. The tables'
 * definitions leave these out, so that no query reads one along with its row.
 */
export const folded = (table: PgTable, part: 'text' | 'title' | 'name' | 'subject'): SQL =>
  sql`${table}.${sql.identifier(`folded_${part}`)}`;

export const holds = (foldedText: SQLWrapper, word: string): SQL =>
  sql`${foldedText} like containing(${word})`;

/** Every one of `words` is part of `foldedText`, which is worked out once for a row. */
export const containsAll = (foldedText: SQLWrapper, words: string[]): SQL =>
  sql`${foldedText} like all(array[${sql.join(
    words.map((word) => sql`containing(${word})`),
    sql`, `,
  )}])`;

/** Folded texts as one, in which no word runs from one into the next. Nulls are left out. */
export const joinTexts = (...texts: (SQLWrapper | undefined)[]): SQL =>
  sql`concat_ws(chr(10), ${sql.join(texts.filter(Boolean), sql`, `)})`;

/** A folded `text` of each of the rows of `table` that meet `condition`, as one. */
export const joinRows = (text: SQLWrapper, table: PgTable, condition: SQL | undefined): SQL =>
  sql`(select string_agg(${text}, chr(10)) from ${table} where ${condition})`;

/** The longest words are as a rule the rarest, so they say most about what is wanted. */
export const longestWords = (words: string[], count: number): string[] =>
  words.toSorted((a, b) => b.length - a.length).slice(0, count);

/** Each word that is looked up can cost a pass through every table searched. */
const maxIndexedWords = 2;

/** A trigram index is of no use for a word without three letters or digits in a row. */
const hasTrigram = (word: string) => /[\p{L}\p{M}\p{N}]{3}/u.test(word);

/**
 * Every word typed is found in some place, each of which is a select of ids. The ids are gathered
 * first and the rows fetched by them, whereas an `or` across tables could use no index.
 *
 * Only the longest words are looked up in that way. The others are checked in `rowText`, the text
 * of the same places for the row at hand, so that many words cost little more than a few.
 */
export function isFound(
  id: SQLWrapper,
  typed: string[],
  placesOf: (word: string) => SQL[],
  rowText: SQL,
): SQL | undefined {
  const words = searchWords(typed);
  const indexed = longestWords(words.filter(hasTrigram), maxIndexedWords);
  const others = words.filter((word) => !indexed.includes(word));
  const sets = indexed.map((word) => sql`(${sql.join(placesOf(word), sql` union all `)})`);
  return and(
    sets.length > 0 ? sql`${id} = any(array(${sql.join(sets, sql` intersect `)}))` : undefined,
    others.length > 0 ? containsAll(rowText, others) : undefined,
  );
}

/** A place for `isFound`. */
export const idsWhere = (id: SQLWrapper & { table: PgTable }, condition: SQL | undefined): SQL =>
  sql`select ${id} from ${id.table} where ${condition}`;
