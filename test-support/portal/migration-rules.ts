// What a migration may do while the previous release is still serving. Columns are written as
// `table.column`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrationsFolder } from '@vetportal/server/src/platform/db/database';

interface Snapshot {
  tables: Record<string, { name: string; columns: Record<string, unknown> }>;
}

/**
 * For each of the first `count` migrations, the columns that the `tables.ts` files declared when it
 * was generated, as drizzle-kit's snapshot records them.
 */
export function readDeclaredColumns(count: number): string[][] {
  return Array.from({ length: count }, (_, index) => {
    const path = join(migrationsFolder, 'meta', `${String(index).padStart(4, '0')}_snapshot.json`);
    const { tables } = JSON.parse(readFileSync(path, 'utf8')) as Snapshot;
    return Object.values(tables)
      .flatMap(({ name, columns }) => Object.keys(columns).map((column) => `${name}.${column}`))
      .sort();
  });
}

/**
 * The columns that some snapshot declares and the last one does not. A column that no snapshot
 * declares, such as a search column, is used only by raw SQL, so it never counts as retired.
 */
export function findRetiredColumns(snapshots: string[][]): string[] {
  const current = new Set(snapshots.at(-1));
  return [...new Set(snapshots.flat())].filter((column) => !current.has(column));
}

/** Those of `columns` whose name is written out in an `sql` template of `source`. */
export function findColumnsInRawSql(columns: string[], source: string): string[] {
  const templates = source.replace(/\$\{[^{}`]*\}/g, ' ').match(/\bsql(?:<[^`]*?>)?`[^`]*`/g) ?? [];
  const words = new Set(templates.join(' ').match(/\w+/g));
  return columns.filter((column) => words.has(column.slice(column.indexOf('.') + 1)));
}

/** The column that `statement` drops, if that is all it does. `cascade` could drop more. */
export function getDroppedColumn(statement: string): string | undefined {
  const drop = /^alter table "?(\w+)"? drop column "?(\w+)"?;?$/i;
  return drop.exec(statement.replace(/--.*/g, '').trim())?.slice(1).join('.');
}

const breakingPatterns = [
  /\bdrop (table|column|function|view|type|default)\b/i,
  // The word `column` is optional.
  /\balter table\b[^;]*\bdrop (?!constraint\b|not null\b)/i,
  /\brename\b/i,
  /\balter column \S+ (set data type|type|set not null)\b/i,
  /\badd column (?![^;]*\b(default|generated)\b)[^;]*\bnot null\b/i,
];

/** The statements that would break the release whose migrations have the snapshots `released`. */
export function findBreakingStatements(statements: string[], released: string[][]): string[] {
  const retired = findRetiredColumns(released);
  return statements.filter((statement) => {
    const column = getDroppedColumn(statement);
    if (column) return !retired.includes(column);
    return breakingPatterns.some((pattern) => pattern.test(statement));
  });
}
