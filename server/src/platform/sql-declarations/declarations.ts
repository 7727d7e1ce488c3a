import { getTableName, type Table } from 'drizzle-orm';

// Drizzle's schema has no functions or triggers, so they are declared with these.
// `npm run migration` writes each change to one into a migration.

export interface SqlDeclaration {
  type: 'FUNCTION' | 'TRIGGER';
  /** As `DROP` takes it and PostgreSQL prints it: `fold(text)`, or `tally ON accounts`. */
  name: string;
  /** The statement that creates or replaces it. */
  create: string;
  /** A statement that updates stored rows after it has been created or replaced. */
  afterChange?: string;
}

type Options = Pick<SqlDeclaration, 'afterChange'>;

/** `definition` is all that follows the signature, from `RETURNS` on. */
export function declareFunction(
  signature: string,
  definition: string,
  options?: Options,
): SqlDeclaration {
  const create = `CREATE OR REPLACE FUNCTION ${signature} ${definition}`;
  return { type: 'FUNCTION', name: signature, create, ...options };
}

interface Trigger {
  name: string;
  table: Table | string;
  timing?: 'AFTER' | 'BEFORE';
  /** Such as `INSERT OR UPDATE OF status`. */
  events: string;
  /** A condition on `OLD` and `NEW`, without which the function is not called. */
  when?: string;
  /** The name of a trigger function. */
  runs: string;
}

/** A trigger that runs for each row, by default after the change. */
export function declareTrigger(
  { name, table, timing = 'AFTER', events, when, runs }: Trigger,
  options?: Options,
): SqlDeclaration {
  const tableName = typeof table === 'string' ? table : getTableName(table);
  const condition = when ? ` WHEN (${when})` : '';
  const create = `CREATE OR REPLACE TRIGGER ${name} ${timing} ${events}
  ON ${tableName} FOR EACH ROW${condition} EXECUTE FUNCTION ${runs}()`;
  return { type: 'TRIGGER', name: `${name} ON ${tableName}`, create, ...options };
}
