import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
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
  /** Runs `work` while no other process runs its own: two that change the schema would deadlock. */
  alone: (work: () => Promise<void>) => Promise<void>;
  close(): Promise<void>;
}

export const drizzleOptions = { casing: 'snake_case' } as const;

export const migrationsFolder = installPath('server', 'migrations');
