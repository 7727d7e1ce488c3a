import type { ArticleFilters, ListedArticle, Passage } from '@vetportal/contract/library';
import { splitSearchWords, type Paged } from '@vetportal/contract/lists';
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
import { fetchPage, isAnyOf, isWithin, mapPage } from '../../platform/db/lists';
import {
  foldedColumn,
  containsWord,
  selectIdsSql,
  matchesAllWords,
  joinRowsSql,
  joinTextsSql,
  pickLongestWords,
} from '../../platform/db/search';
import { ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { extractPassage } from '../../platform/search/passage';
import { loadCount, liveTallies, tallyCountSql } from '../../platform/tallies/tallies';
import { categories, categoryContains, inCategories } from '../taxonomy';
import {
  getArticleOrder,
  isBookmarkedBy,
  isOfferedIn,
  newestFirst,
  selectArticles,
  toArticleResponse,
} from './articles';
import { getListedCountry } from './scope';
import { articlePages, articles } from './tables';
import { articleTallies } from './tallies';

const maxWords = 30;

/** Each word used to rank results or choose a passage costs one more scan of their text. */
const maxRankingWords = 5;

const isInTitle = (word: string) => containsWord(foldedColumn(articles, 'title'), word);
/** The title, authors, description and species. */
const isInOwnDetails = (word: string) => containsWord(foldedColumn(articles, 'text'), word);
const isInCategoryName = (word: string) => categoryContains(articles.categoryId, word);
const isInDetails = (word: string) => or(isInOwnDetails(word), isInCategoryName(word));
const isOnPage = (word: string) => containsWord(articlePages.folded, word);

const selectIdsByWord = (word: string) => [
  selectIdsSql(articles.id, isInOwnDetails(word)),
  selectIdsSql(articles.id, isInCategoryName(word)),
  selectIdsSql(articlePages.articleId, isOnPage(word)),
];

const searchTextSql = joinTextsSql(
  foldedColumn(articles, 'text'),
  joinRowsSql(sql`fold(${categories.name})`, categories, eq(categories.id, articles.categoryId)),
  joinRowsSql(articlePages.folded, articlePages, eq(articlePages.articleId, articles.id)),
);

const countTrueSql = (conditions: (SQL | undefined)[]) =>
  sql.join(
    conditions.map((condition) => sql`(${condition})::int`),
    sql` + `,
  );

/** Most words in the title first, then most in the details. The rest were found inside the PDF. */
function relevanceOrderSql(words: string[]): SQL[] {
  if (words.length === 0) return [];
  const ranking = pickLongestWords(words, maxRankingWords);
  return [isInTitle, isInDetails].map((isIn) => desc(countTrueSql(ranking.map(isIn))));
}

/** For each article whose PDF has any of the words, a passage from the page that has the most. */
async function loadPassages(db: Db, ids: number[], words: string[]): Promise<Map<number, Passage>> {
  if (ids.length === 0 || words.length === 0) return new Map();
  const { articleId, number, text } = articlePages;
  const matches = pickLongestWords(words, maxRankingWords).map(isOnPage);
  const pages = await db
    .selectDistinctOn([articleId], { articleId, number, text })
    .from(articlePages)
    .where(and(inArray(articleId, ids), or(...matches)))
    .orderBy(articleId, desc(countTrueSql(matches)), number);
  return new Map(
    pages.map((page) => [
      page.articleId,
      { page: page.number, parts: extractPassage(page.text, words) },
    ]),
  );
}

export async function searchArticles(
  { db, clock, files }: Platform,
  reader: Caller,
  filters: ArticleFilters & { bookmarked?: boolean | null },
  page: number,
): Promise<Paged<ListedArticle>> {
  const words = splitSearchWords(filters.search);
  if (words.length > maxWords)
    throw new ValidationError(`Search for at most ${maxWords} words`, { field: 'search' });
  // Bookmarks ignore the country: a vet can bookmark another country's article through a link.
  const vetCountry = filters.bookmarked ? null : reader.country;
  const country = reader.audience === 'admin' ? getListedCountry(reader) : vetCountry;
  const untalliedFilters = and(
    isAnyOf(articles.contentType, filters.file_type),
    isAnyOf(articles.species, filters.file_species),
    filters.author.length > 0 ? arrayOverlaps(articles.authors, filters.author) : undefined,
    isWithin(articles.createdAt, filters.show_content_from, clock.now()),
    filters.bookmarked ? isBookmarkedBy(reader.id) : undefined,
    matchesAllWords(articles.id, words, selectIdsByWord, searchTextSql),
  );
  const matchesCategory = (column: SQLWrapper) => inCategories(column, filters.file_category);
  const where = and(isOfferedIn(country), matchesCategory(articles.categoryId), untalliedFilters);
  const rows = selectArticles(db, reader.id)
    .where(where)
    .orderBy(
      ...(filters.sort ? getArticleOrder(filters.sort) : relevanceOrderSql(words)),
      ...newestFirst,
    );
  const inScope = eq(liveTallies.scope, country ?? '');
  const total = untalliedFilters
    ? db.$count(articles, where)
    : loadCount(
        db,
        tallyCountSql(articleTallies.category, inScope, matchesCategory(liveTallies.item)),
      );

  const matches = await fetchPage(page, rows, total);
  const ids = matches.results.map(({ article }) => article.id);
  const passages = await loadPassages(db, ids, words);
  return mapPage(matches, (row) => ({
    ...toArticleResponse(row, files),
    passage: passages.get(row.article.id) ?? null,
  }));
}
