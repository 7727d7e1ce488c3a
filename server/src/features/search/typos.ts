import { and, or, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { containsWord, withoutHyphensSql } from '../../platform/db/search';
import { fold } from '../../platform/search/passage';
import type { SearchSource } from '../../platform/search/source';

/** A shorter word is one letter away from too many others. */
const correctable = /^[\p{Ll}\p{Lo}\p{M}]{5,30}$/u;
const rowsPerField = 20;

/** A regular expression for `word` with one letter wrong, missing, added, or swapped with the next. */
export function toTypoPattern(word: string): string {
  const letters = Array.from(word);
  const edit = (at: number, removed: number, ...added: string[]) =>
    letters.toSpliced(at, removed, ...added).join('');
  return letters
    .flatMap((letter, at) => [
      edit(at, 1, '\\w?'),
      edit(at, 0, '\\w'),
      edit(at, 2, letters[at + 1] ?? '', letter),
    ])
    .join('|');
}

/** One edit leaves at least one of these whole, so an index can find the rows to try. */
export function splitAroundMiddle(word: string): string[] {
  const letters = Array.from(word);
  const middle = Math.floor(letters.length / 2);
  return [letters.slice(0, middle).join(''), letters.slice(middle + 1).join('')];
}

/** The word itself if the vet can find it. Otherwise the commonest that is one letter away, if any. */
export async function correctWord(db: Db, sources: SearchSource[], typed: string): Promise<string> {
  const word = fold(typed);
  if (!correctable.test(word)) return typed;
  const pattern = `\\m(?:${toTypoPattern(word)})\\w*`;
  const selects = sources.flatMap(({ items, fields }) =>
    fields.flatMap(({ id, from, folded, where, isLong }) => {
      const text = withoutHyphensSql(folded);
      const rowsSql = sql`from ${from} where ${and(where, sql`${id} in (select item.id from (${items}) item)`)}`;
      const halves = splitAroundMiddle(word).filter((half) => !isLong || half.length >= 3);
      const hasHalf = or(...halves.map((half) => containsWord(folded, half))) ?? sql`false`;
      return [
        sql`(select ${typed}::text as word ${rowsSql} and ${containsWord(folded, typed)} limit 1)`,
        sql`(select substring(${text} from ${pattern}::text) ${rowsSql} and ${hasHalf} and ${text} ~ ${pattern} limit ${rowsPerField})`,
      ];
    }),
  );
  const { rows } = await db.execute<{ word: string }>(sql`
    select word from (${sql.join(selects, sql` union all `)}) near group by word
    order by word = ${typed} desc, abs(length(word) - ${word.length}) > 1, count(*) desc, word limit 1`);
  return rows[0]?.word ?? typed;
}
