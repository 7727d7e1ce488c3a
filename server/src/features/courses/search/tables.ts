import { sql } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { withoutHyphensSql } from '../../../platform/db/search';
import { lessonId } from '../tables';

/** A lesson's searchable words: the pages of its PDF, stretches of its captions, or its text. */
export const lessonPassages = pgTable(
  'lesson_passages',
  {
    lessonId: lessonId(),
    /** A page, or the second at which a stretch begins. 0 in a text lesson. */
    place: integer().notNull(),
    text: text().notNull(),
    folded: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.lessonId, table.place] }),
    index('lesson_passages_search_index').using(
      'gin',
      sql`${withoutHyphensSql(table.folded)} gin_trgm_ops`,
    ),
  ],
);

/** What each lesson's passages were made from, so that a change is noticed. */
export const lessonIndexes = pgTable('lesson_indexes', {
  lessonId: lessonId().primaryKey(),
  fingerprint: text().notNull(),
});
