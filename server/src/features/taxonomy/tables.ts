import type { ChoiceList } from '@vetportal/contract/choices';
import { sql } from 'drizzle-orm';
import { integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';

export const categories = pgTable(
  'categories',
  {
    id: serialId(),
    name: text().notNull(),
    createdAt: timestampColumn().notNull(),
    revision: revision(),
  },
  (table) => [uniqueIndex('categories_name_unique').on(sql`fold(${table.name})`)],
);

/** A foreign key to a category. A category cannot be deleted while a row refers to it. */
export const categoryId = () => integer().references(() => categories.id);

/** The options in forms. Other tables store the value itself, so removing one changes no rows. */
export const choices = pgTable(
  'choices',
  {
    list: text().$type<ChoiceList>().notNull(),
    value: text().notNull(),
    position: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.list, table.value] })],
);
