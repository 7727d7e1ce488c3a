import type { Country } from '@vetportal/contract/countries';
import type { QueryStatus, QueryType } from '@vetportal/contract/queries';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { fileKey } from '../../platform/files/tables';
import { accounts, ownerId } from '../accounts';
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
    /** Rises with each change to what other vets can see. */
    revision: revision(),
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

const queryId = () =>
  integer()
    .notNull()
    .references(() => queries.id, { onDelete: 'cascade' });

/** Unlike its text, a query's photos are erased with the asker: one may show who they are. */
export const queryPhotos = pgTable(
  'query_photos',
  {
    id: serialId(),
    queryId: queryId(),
    accountId: ownerId(),
    file: fileKey().notNull(),
    thumbnail: fileKey().notNull(),
    /** Whether an admin has chosen to show it to other vets. */
    isPublic: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.queryId),
    index().on(table.accountId),
    index().on(table.file),
    index().on(table.thumbnail),
  ],
);

export const queryReplies = pgTable(
  'query_replies',
  {
    id: serialId(),
    queryId: queryId(),
    authorId: writerId(),
    /** The name of an admin whose account has been removed. Until then, the account has it. */
    formerAuthorName: text(),
    byAdmin: boolean().notNull(),
    text: text().notNull(),
    createdAt: timestampColumn().notNull(),
  },
  (table) => [index().on(table.queryId), index().on(table.authorId)],
);

export type Query = typeof queries.$inferSelect;
