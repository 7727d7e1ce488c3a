import { pageSize } from '@vetportal/contract/limits';
import type { SearchKind, SearchResult } from '@vetportal/contract/search';
import { and, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import {
  containsWord,
  joinTextsSql,
  matchesAllWords,
  pickLongestWords,
} from '../../platform/db/search';
import { extractPassage } from '../../platform/search/passage';
import type { SearchField, SearchSource } from '../../platform/search/source';

/** Each word that ranks results or chooses a passage costs one more look at their text. */
const maxRankingWords = 5;

export interface Matches {
  /** Those of the requested page, best first. */
  ids: number[];
  count: number;
}

const selectIdsSql = ({ id, from, where }: SearchField, condition?: SQL) =>
  sql`select ${id} from ${from} where ${and(where, condition)}`;

const countWordsSql = (folded: SearchField['folded'], words: string[]) =>
  sql.join(
    words.map((word) => sql`(${containsWord(folded, word)})::int`),
    sql` + `,
  );

const containsAny = ({ folded }: SearchField, words: string[]) =>
  or(...words.map((word) => containsWord(folded, word)));

/** The items that have every word. Those with the most in their title come first, then the newest. */
export async function findMatches(
  db: Db,
  { items, fields }: SearchSource,
  words: string[],
  page: number,
): Promise<Matches> {
  const ranking = pickLongestWords(words, maxRankingWords);
  const isOfItem = (field: SearchField) => sql`${field.id} = item.id`;
  const itemText = joinTextsSql(
    ...fields.map(
      (field) =>
        sql`(select string_agg(${field.folded}, chr(10)) from ${field.from} where ${and(isOfItem(field), field.where)})`,
    ),
  );
  const ownFields = fields.filter(({ isContext }) => !isContext);
  const hasOwnMatch = ownFields.map(
    (field) =>
      sql`exists (${selectIdsSql(field, and(isOfItem(field), containsAny(field, ranking)))})`,
  );
  const searched = words.length > 1 ? fields : ownFields;
  const condition = and(
    matchesAllWords(
      sql`item.id`,
      words,
      (word) => searched.map((field) => selectIdsSql(field, containsWord(field.folded, word))),
      itemText,
    ),
    ownFields.length < fields.length ? or(...hasOwnMatch) : undefined,
  );
  const { rows } = await db.execute<{ matches: Matches }>(sql`
    with found as (select id, title from (${items}) item where ${condition})
    select json_build_object('count', (select count(*) from found), 'ids', array(
      select id from found order by ${countWordsSql(sql`title`, ranking)} desc, id desc
      limit ${pageSize} offset ${(page - 1) * pageSize})) as matches`);
  return rows[0]?.matches ?? { ids: [], count: 0 };
}

/** For each item, the text that has the most of the words. */
function selectBestTexts(fields: SearchField[], ids: number[], words: string[]): SQL {
  const ranking = pickLongestWords(words, maxRankingWords);
  const selects = fields.flatMap((field, order) =>
    field.text
      ? sql`select ${field.id} as id, ${field.text} as text, ${field.place ?? sql`null::int`} as place,
          ${countWordsSql(sql`fold(${field.text})`, ranking)} as words, ${order}::int as field
        from ${field.from} where ${and(sql`${field.id} in ${ids}`, field.where, containsAny(field, ranking))}`
      : [],
  );
  return sql`select distinct on (id) id, text, place from (${sql.join(selects, sql` union all `)}) texts
    where words > 0 order by id, words desc, field, place`;
}

/** The items of one kind that are to be shown, and the words that found them. */
export interface ResultPage {
  kind: SearchKind;
  source: SearchSource;
  ids: number[];
  words: string[];
}

interface ResultRow extends Record<string, unknown> {
  kind: SearchKind;
  id: number;
  fields: unknown;
  text: string | null;
  place: number | null;
}

/** In the order of `pages`, and of each one's ids. */
export async function loadResults(db: Db, pages: ResultPage[]): Promise<SearchResult[]> {
  const selects = pages
    .filter(({ ids }) => ids.length > 0)
    .map(
      ({ kind, source, ids, words }) => sql`
        select ${kind}::text as kind, id, fields, text, place from (${source.results.select(ids)}) found
        left join (${selectBestTexts(source.fields, ids, words)}) best using (id)`,
    );
  if (selects.length === 0) return [];
  const { rows } = await db.execute<ResultRow>(sql.join(selects, sql` union all `));
  return pages.flatMap(({ kind, source, ids, words }) =>
    rows
      .filter((row) => row.kind === kind)
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map(({ fields, text, place }) => ({
        kind,
        seconds: null,
        starts_at: null,
        locked: false,
        ...source.results.describe(fields, place),
        passage: text ? extractPassage(text, words) : [],
      })),
  );
}
