import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { SECOND } from '../clock';
import { installPath } from '../install-folder';

interface Rows<Row> {
  rows: Row[];
}

interface RowsOnly extends PgQueryResultHKT {
  type: Rows<this['row']>;
}

/**
 * PostgreSQL or the embedded database, or a transaction in either. Within a transaction use only
 * its own `tx`: the embedded database has one connection, so the outer handle would deadlock.
 */
export type Db = PgDatabase<RowsOnly>;

export interface Database {
  db: Db;
  /** Runs SQL text, which may contain several statements if it has no parameters. */
  executeSql: (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;
  /** Runs `work` while holding the named lock, which excludes other processes. */
  withAdvisoryLock: <T>(lock: string, work: () => Promise<T>) => Promise<T>;
  /** Applies pending migrations, under the schema lock. Other processes may be serving. */
  migrate(): Promise<void>;
  /** Resolves if the database responds. On PostgreSQL it has a connection of its own. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** A database that takes longer than this to respond to a ping counts as unavailable. */
export const pingTimeout = 3 * SECOND;

/** The advisory lock for schema changes. Two processes making them concurrently would deadlock. */
export const schemaLock = 'vetportal schema';

export const drizzleOptions = { casing: 'snake_case' } as const;

export const migrationsFolder = installPath('server', 'migrations');
