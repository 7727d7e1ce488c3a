import type { Country } from '@vetportal/contract/countries';
import type { Article, ArticleSummary } from '@vetportal/contract/library';
import type { ContentOrder } from '@vetportal/contract/orders';
import { desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { prepareQuery } from '../../platform/db/prepared';
import { firstOrNotFound } from '../../platform/errors';
import { files } from '../../platform/files/tables';
import type { Platform } from '../../platform/platform';
import { categories } from '../taxonomy';
import { articleBookmarks, articleRatings, articles } from './tables';

const categoryJoin = eq(categories.id, articles.categoryId);
export const newestFirst = [desc(articles.createdAt), desc(articles.id)];

/** A null country, as for a master admin, filters nothing. */
export const isOfferedIn = (country: Country | null): SQL | undefined =>
  country ? sql`${country} = any(${articles.countries})` : undefined;

export const isBookmarkedBy = (readerId: number): SQL<boolean> => sql`exists (
  select from ${articleBookmarks}
  where ${articleBookmarks.articleId} = ${articles.id}
    and ${articleBookmarks.accountId} = ${readerId})`;

const summaryColumns = {
  article: articles,
  category: categories.name,
  average: sql<number>`(
    select coalesce(round(avg(${articleRatings.score}), 2), 0)::float8 from ${articleRatings}
    where ${articleRatings.articleId} = ${articles.id})`,
};

/** What to order by ahead of the date. */
export function getArticleOrder(sort: ContentOrder): SQL[] {
  return {
    newest: [],
    rating: [desc(summaryColumns.average)],
    shortest: [sql`${articles.pageCount} nulls last`],
    longest: [sql`${articles.pageCount} desc nulls last`],
  }[sort];
}

interface SummaryRow {
  article: typeof articles.$inferSelect;
  category: string;
  average: number;
}

interface ReaderRow extends SummaryRow {
  fileName: string;
  bookmarked: boolean;
  /** The reader's own rating, or 0. */
  score: number;
}

/** Articles, each with the reader's bookmark and rating. */
export const selectArticles = (db: Db, readerId: number) =>
  db
    .select({
      ...summaryColumns,
      fileName: files.name,
      bookmarked: isBookmarkedBy(readerId),
      score: sql<number>`coalesce((
        select ${articleRatings.score} from ${articleRatings}
        where ${articleRatings.articleId} = ${articles.id}
          and ${articleRatings.accountId} = ${readerId}), 0)`,
    })
    .from(articles)
    .innerJoin(categories, categoryJoin)
    .innerJoin(files, eq(files.key, articles.file));

export async function requireArticle(db: Db, id: number, readerId: number): Promise<ReaderRow> {
  return firstOrNotFound(await selectArticles(db, readerId).where(eq(articles.id, id)), 'article');
}

/** An article's details, for no reader in particular. */
export async function loadArticleSummary(db: Db, id: number): Promise<SummaryRow> {
  const selected = db.select(summaryColumns).from(articles).innerJoin(categories, categoryJoin);
  return firstOrNotFound(await selected.where(eq(articles.id, id)), 'article');
}

function toArticleSummaryResponse({ article, category, average }: SummaryRow): ArticleSummary {
  return {
    learning_content_id: article.id,
    file_title: article.title,
    author: article.authors.join(', '),
    file_type: article.contentType,
    file_description: article.description,
    file_category: category,
    file_species: article.species,
    file_country: article.countries.join(','),
    avg_rating: average,
    created_date: article.createdAt.toISOString(),
    last_updated_date: article.updatedAt.toISOString(),
    page_count: article.pageCount,
  };
}

export function toArticleResponse(row: ReaderRow, fileStore: Platform['files']): Article {
  return {
    ...toArticleSummaryResponse(row),
    sas_file_path: fileStore.url(row.article.file),
    file_name: row.fileName,
    bookmark: row.bookmarked ? 'Y' : 'N',
    text_state: row.article.textState,
    revision: row.article.revision,
  };
}

const latestArticlesQuery = prepareQuery((db) =>
  db
    .select(summaryColumns)
    .from(articles)
    .innerJoin(categories, categoryJoin)
    .where(sql`${sql.placeholder('country')} = any(${articles.countries})`)
    .orderBy(...newestFirst)
    .limit(sql.placeholder('limit')),
);

/** The newest articles of a country. Safe to show to visitors, because it has no file URLs. */
export async function listLatestArticles(
  db: Db,
  country: Country,
  limit: number,
): Promise<ArticleSummary[]> {
  return (await latestArticlesQuery(db, { country, limit })).map(toArticleSummaryResponse);
}
