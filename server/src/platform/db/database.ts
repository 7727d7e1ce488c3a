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
 * Either database, or a transaction in it. Within a transaction use only its own `tx`: the
 * embedded database has one connection, so the outer handle would wait for ever.
 */
export type Db = PgDatabase<RowsOnly>;

export interface Database {
  db: Db;
  /** Runs SQL text, which may hold several statements if it has no parameters. */
  executeSql: (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;
  /** Runs `work` while no other process holds the lock of this name. */
  alone: <T>(lock: string, work: () => Promise<T>) => Promise<T>;
  /** Brings the schema up to date, all or nothing. Processes that start together take turns. */
  migrate(): Promise<void>;
  /** Resolves if the database answers. On PostgreSQL it does not wait behind other work. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** A database that takes longer than this to answer a trivial question counts as away. */
export const pingLimit = 3 * SECOND;

/** Two processes that change the schema together would deadlock. */
export const schemaLock = 'vetportal schema';

export const drizzleOptions = { casing: 'snake_case' } as const;

export const migrationsFolder = installPath('server', 'migrations');
