import type { Country } from '@vetportal/contract/countries';
import type { TextState } from '@vetportal/contract/library';
import { sql } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { withoutHyphensSql } from '../../platform/db/search';
import { fileKey } from '../../platform/files/tables';
import { ownerId } from '../accounts';
import { categoryId } from '../taxonomy';

export const articles = pgTable(
  'articles',
  {
    id: serialId(),
    title: text().notNull(),
    authors: text().array().notNull(),
    contentType: text().notNull(),
    description: text().notNull(),
    categoryId: categoryId().notNull(),
    species: text().notNull(),
    countries: text().array().$type<Country[]>().notNull(),
    file: fileKey().notNull(),
    textState: text().$type<TextState>().notNull(),
    /** The `currentTextVersion` of the release that read the PDF's text. */
    textVersion: integer().notNull().default(0),
    pageCount: integer(),
    createdAt: timestampColumn().notNull(),
    updatedAt: timestampColumn().notNull(),
    revision: revision(),
  },
  (table) => [index().on(table.categoryId), index().on(table.createdAt), index().on(table.file)],
);

const articleId = () =>
  integer()
    .notNull()
    .references(() => articles.id, { onDelete: 'cascade' });

/** The text of an article's PDF. */
export const articlePages = pgTable(
  'article_pages',
  {
    articleId: articleId(),
    number: integer().notNull(),
    text: text().notNull(),
    /** `fold(text)` without Indic joiners, stored so that searches do not recompute it. */
    folded: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.articleId, table.number] }),
    index('article_pages_search_index').using(
      'gin',
      sql`${withoutHyphensSql(table.folded)} gin_trgm_ops`,
    ),
  ],
);

export const articleRatings = pgTable(
  'article_ratings',
  { articleId: articleId(), accountId: ownerId(), score: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.articleId, table.accountId] }),
    index().on(table.accountId),
  ],
);

export const articleBookmarks = pgTable(
  'article_bookmarks',
  { articleId: articleId(), accountId: ownerId() },
  (table) => [
    primaryKey({ columns: [table.articleId, table.accountId] }),
    index().on(table.accountId),
  ],
);
