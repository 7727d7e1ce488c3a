import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { integer, timestamp } from 'drizzle-orm/pg-core';

export const serialId = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** A moment in time. It has no default, because its value comes from the portal's clock. */
export const moment = () => timestamp({ withTimezone: true });

/** A moment as `toISOString` would write it, for rows that go on the wire as they are. */
export const isoText = (time: SQLWrapper): SQL<string> =>
  sql`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
