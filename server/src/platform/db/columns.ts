import { integer, timestamp } from 'drizzle-orm/pg-core';

export const serialId = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** A moment in time. It has no default, because its value comes from the portal's clock. */
export const moment = () => timestamp({ withTimezone: true });
