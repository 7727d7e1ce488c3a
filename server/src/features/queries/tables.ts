import type { Country } from '@vetportal/contract/countries';
import type { QueryStatus, QueryType } from '@vetportal/contract/queries';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { accounts } from '../accounts';
import { categoryId } from '../taxonomy';

/** Queries and replies remain, anonymised, when their writer's account is erased. */
const writerId = () => integer().references(() => accounts.id, { onDelete: 'set null' });

export const queries = pgTable(
  'queries',
  {
    id: serialId(),
    askerId: writerId(),
    /** The asker's, which stays once they are erased. With none, only a master admin has access. */
    country: text().$type<Country>(),
    text: text().notNull(),
    categoryId: categoryId(),
    type: text().$type<QueryType>().notNull(),
    /** The course, article or webinar, as `type` says. No foreign key: the query outlives it. */
    subjectId: integer(),
    /** The subject's title when the query was asked. */
    subjectTitle: text(),
    status: text().$type<QueryStatus>().notNull(),
    /** The id of the last reply that other vets may read. Null in a private thread. */
    publicThrough: integer(),
    createdAt: timestampColumn().notNull(),
    /** When it was asked or last replied to. For an unanswered one, when its wait began. */
    activeAt: timestampColumn().notNull(),
  },
  (table) => [
    index().on(table.status, table.activeAt),
    index().on(table.askerId),
    index().on(table.categoryId),
    index().on(table.type, table.subjectId),
    index().on(table.createdAt),
    index().on(table.activeAt),
  ],
);

export const queryReplies = pgTable(
  'query_replies',
  {
    id: serialId(),
    queryId: integer()
      .notNull()
      .references(() => queries.id, { onDelete: 'cascade' }),
    authorId: writerId(),
    byAdmin: boolean().notNull(),
    text: text().notNull(),
    createdAt: timestampColumn().notNull(),
  },
  (table) => [index().on(table.queryId), index().on(table.authorId)],
);

export type Query = typeof queries.$inferSelect;
