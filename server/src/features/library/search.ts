import type { ArticleFilters, ListedArticle, Passage } from '@vetportal/contract/library';
import { searchWords, type Paged } from '@vetportal/contract/lists';
import {
  and,
  arrayOverlaps,
  desc,
  eq,
  inArray,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage, isAnyOf, isWithin, mapPage } from '../../platform/db/listing';
import {
  folded,
  holds,
  idsWhere,
  isFound,
  joinRows,
  joinTexts,
  longestWords,
} from '../../platform/db/search';
import { ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { countOf, liveTallies, tallyOf } from '../../platform/tallies/tallies';
import { categories, categoryHolds, inCategories } from '../taxonomy';
import { passageOf } from './passage';
import { bookmarkedBy, newestFirst, offeredIn, selectArticles, toArticle } from './reading';
import { articlePages, articles } from './tables';
import { articleTallies } from './tallies';

const maxWords = 30;

/** Each word used to rank results or choose a passage costs one more scan of their text. */
const maxRankingWords = 5;

const inTitle = (word: string) => holds(folded(articles, 'title'), word);
/** The title, authors, description and species. */
const inOwnDetails = (word: string) => holds(folded(articles, 'text'), word);
const inCategory = (word: string) => categoryHolds(articles.categoryId, word);
const inDetails = (word: string) => or(inOwnDetails(word), inCategory(word));
const onPage = (word: string) => holds(articlePages.folded, word);

const placesOf = (word: string) => [
  idsWhere(articles.id, inOwnDetails(word)),
  idsWhere(articles.id, inCategory(word)),
  idsWhere(articlePages.articleId, onPage(word)),
];

const articleText = joinTexts(
  folded(articles, 'text'),
  joinRows(sql`fold(${categories.name})`, categories, eq(categories.id, articles.categoryId)),
  joinRows(articlePages.folded, articlePages, eq(articlePages.articleId, articles.id)),
);

const tally = (conditions: (SQL | undefined)[]) =>
  sql.join(
    conditions.map((condition) => sql`(${condition})::int`),
    sql` + `,
  );

/** Most words in the title first, then most in the details. The rest were found inside the PDF. */
function bestFirst(words: string[]): SQL[] {
  if (words.length === 0) return [];
  const ranking = longestWords(words, maxRankingWords);
  return [inTitle, inDetails].map((isIn) => desc(tally(ranking.map(isIn))));
}

/** For each article whose PDF has any of the words, a passage from the page that has the most. */
async function passagesIn(db: Db, ids: number[], words: string[]): Promise<Map<number, Passage>> {
  if (ids.length === 0 || words.length === 0) return new Map();
  const { articleId, number, text } = articlePages;
  const matches = longestWords(words, maxRankingWords).map(onPage);
  const pages = await db
    .selectDistinctOn([articleId], { articleId, number, text })
    .from(articlePages)
    .where(and(inArray(articleId, ids), or(...matches)))
    .orderBy(articleId, desc(tally(matches)), number);
  return new Map(
    pages.map((page) => [
      page.articleId,
      { page: page.number, parts: passageOf(page.text, words) },
    ]),
  );
}

export async function searchArticles(
  { db, clock, files }: Platform,
  reader: Caller,
  filters: ArticleFilters & { bookmarked?: boolean | null },
  page: number,
): Promise<Paged<ListedArticle>> {
  const words = searchWords(filters.search);
  if (words.length > maxWords)
    throw new ValidationError(`Search for at most ${maxWords} words`, { field: 'search' });
  // Bookmarks ignore the country: a vet can bookmark another country's article through a link.
  const country = reader.audience === 'vet' && !filters.bookmarked ? reader.country : null;
  const narrowed = and(
    isAnyOf(articles.contentType, filters.file_type),
    isAnyOf(articles.species, filters.file_species),
    filters.author.length > 0 ? arrayOverlaps(articles.authors, filters.author) : undefined,
    isWithin(articles.createdAt, filters.show_content_from, clock.now()),
    filters.bookmarked ? bookmarkedBy(reader.id) : undefined,
    isFound(articles.id, words, placesOf, articleText),
  );
  const ofCategory = (column: SQLWrapper) => inCategories(column, filters.file_category);
  const wanted = and(offeredIn(country), ofCategory(articles.categoryId), narrowed);
  const rows = selectArticles(db, reader.id)
    .where(wanted)
    .orderBy(...bestFirst(words), ...newestFirst);
  const inScope = eq(liveTallies.scope, country ?? '');
  const total = narrowed
    ? db.$count(articles, wanted)
    : countOf(db, tallyOf(articleTallies.category, inScope, ofCategory(liveTallies.item)));

  const matches = await fetchPage(page, rows, total);
  const ids = matches.results.map(({ article }) => article.id);
  const passages = await passagesIn(db, ids, words);
  return mapPage(matches, (row) => ({
    ...toArticle(row, files),
    passage: passages.get(row.article.id) ?? null,
  }));
}
