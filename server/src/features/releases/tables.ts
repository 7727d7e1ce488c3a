import type { Manifest } from '@vetportal/contract/manifest';
import { boolean, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { moment, serialId } from '../../platform/db/columns';

/** Every version ever published, the shell's too. A row never changes. */
export const releases = pgTable(
  'releases',
  {
    id: serialId(),
    module: text().notNull(),
    version: text().notNull(),
    manifest: jsonb().$type<Manifest>().notNull(),
    builtIn: boolean().notNull(),
    publishedAt: moment().notNull(),
  },
  (table) => [unique().on(table.module, table.version)],
);

/** Which releases of each module browsers get now. */
export const modules = pgTable('modules', {
  name: text().primaryKey(),
  liveId: integer()
    .notNull()
    .references(() => releases.id),
  previousId: integer().references(() => releases.id),
});

/** Never removed, so that a tab left open through a release still finds its chunks. */
export const releasedFiles = pgTable(
  'released_files',
  {
    module: text().notNull(),
    name: text().notNull(),
    integrity: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.module, table.name] })],
);
