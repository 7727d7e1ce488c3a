import { index, integer, pgTable, primaryKey, type PgColumn } from 'drizzle-orm/pg-core';
import { ownerId } from '../accounts';

/** A table of which speakers are assigned to the rows of another, such as the courses. */
export const defineAssignmentTable = (name: string, contentId: PgColumn) =>
  pgTable(
    name,
    {
      contentId: integer()
        .notNull()
        .references(() => contentId, { onDelete: 'cascade' }),
      accountId: ownerId(),
    },
    (table) => [
      primaryKey({ columns: [table.contentId, table.accountId] }),
      index().on(table.accountId),
    ],
  );

export type AssignmentTable = ReturnType<typeof defineAssignmentTable>;
