import type { Conversion } from '@vetportal/contract/conversions';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../db/columns';
import { fileKey } from '../files/tables';

/** One row for each uploaded video. Its foreign keys keep the renditions. */
export const conversions = pgTable(
  'conversions',
  {
    /** No foreign key, which would keep a video that nothing else uses. */
    source: text().primaryKey(),
    status: text().$type<Conversion['status']>().notNull().default('waiting'),
    /** A video from before the upgrade waits for the new uploads. */
    isBacklog: boolean().notNull().default(false),
    percent: integer().notNull().default(0),
    /** How often it was begun and never ended. */
    interruptions: integer().notNull().default(0),
    /** Renewed by the process that is converting. Once it has passed, that process has died. */
    leaseUntil: timestampColumn(),
    failure: text(),
    low: fileKey(),
    /** Null in a finished row if the original plays and is no larger. */
    high: fileKey(),
    audio: fileKey(),
    poster: fileKey(),
    createdAt: timestampColumn().notNull().defaultNow(),
  },
  (table) => [
    index('conversions_unfinished')
      .on(table.createdAt)
      .where(sql`${table.status} in ('waiting', 'running')`),
    index().on(table.low),
    index().on(table.high),
    index().on(table.audio),
    index().on(table.poster),
  ],
);

/** When a `vetportal worker` with ffmpeg last reported. It has at most one row. */
export const conversionWorkers = pgTable('conversion_workers', {
  id: integer().primaryKey(),
  seenAt: timestampColumn().notNull(),
});
