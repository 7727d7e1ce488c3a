import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { integer, timestamp } from 'drizzle-orm/pg-core';

export const serialId = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** A timestamp with no default, because its value must come from the portal's clock. */
export const timestampColumn = () => timestamp({ withTimezone: true });

/** Formats a timestamp as `toISOString` would, for rows that are sent in a response unchanged. */
export const isoTimestampSql = (time: SQLWrapper): SQL<string> =>
  sql`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
