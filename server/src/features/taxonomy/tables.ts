import type { ChoiceList } from '@vetportal/contract/choices';
import { sql } from 'drizzle-orm';
import { integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { moment, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';

export const categories = pgTable(
  'categories',
  {
    id: serialId(),
    name: text().notNull(),
    createdAt: moment().notNull(),
    revision: revision(),
  },
  (table) => [uniqueIndex('categories_name_unique').on(sql`fold(${table.name})`)],
);

/** A column that files its row under a category, and so keeps that category from being deleted. */
export const categoryId = () => integer().references(() => categories.id);

/** What the forms offer. Rows hold the chosen word itself, so taking one off a list alters none. */
export const choices = pgTable(
  'choices',
  {
    list: text().$type<ChoiceList>().notNull(),
    value: text().notNull(),
    position: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.list, table.value] })],
);
