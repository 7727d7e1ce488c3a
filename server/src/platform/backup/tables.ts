// Copies rows as JSON lines. The database itself writes and parses them, so no value is converted.
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../db/database';
import { listCreatedNames } from '../db/migrations';

const rowsPerBatch = 1000;

/** The portal's tables that this database has. */
export async function listPortalTables(db: Db): Promise<string[]> {
  const { rows } = await db.execute<{ name: string }>(sql`
    select tablename as name from pg_tables where schemaname = current_schema() order by 1`);
  const portalNames = listCreatedNames('table');
  return rows.map(({ name }) => name).filter((name) => portalNames.includes(name));
}

export const tableListSql = (tables: string[]): SQL =>
  sql.join(
    tables.map((name) => sql.identifier(name)),
    sql`, `,
  );

/** Yields the rows of `query` in batches. The cursor has a fixed name, so run one at a time. */
export async function* fetchInBatches<Row extends Record<string, unknown>>(
  tx: Db,
  query: SQL,
): AsyncGenerator<Row[]> {
  await tx.execute(sql`declare reading no scroll cursor for ${query}`);
  for (;;) {
    const { rows } = await tx.execute<Row>(sql.raw(`fetch ${rowsPerBatch} from reading`));
    if (rows.length === 0) break;
    yield rows;
  }
  await tx.execute(sql`close reading`);
}

/** In key order, since the order of writing would pair anonymous answers with who gave them. */
export async function* readJsonLines(tx: Db, table: string, where: SQL): AsyncGenerator<string[]> {
  const name = sql.identifier(table);
  const { rows: keyColumns } = await tx.execute<{ column: string }>(sql`
    select attname as "column" from pg_constraint
    join pg_attribute on attrelid = conrelid and attnum = any(conkey)
    where conrelid = to_regclass(${table}) and contype = 'p'
    order by array_position(conkey, attnum)`);
  const key = keyColumns.map(({ column }) => sql`${name}.${sql.identifier(column)}`);
  const order = key.length > 0 ? sql`order by ${sql.join(key, sql`, `)}` : undefined;
  const query = sql`select to_jsonb(${name}.*)::text as line from ${name} where ${where} ${order}`;
  for await (const rows of fetchInBatches<{ line: string }>(tx, query))
    yield rows.map(({ line }) => line);
}

export async function insertJsonLines(tx: Db, table: string, lines: string[]): Promise<void> {
  const { rows } = await tx.execute<{ columns: string }>(sql`
    select string_agg(quote_ident(attname), ', ') as columns from pg_attribute
    where attrelid = to_regclass(${table}) and attnum > 0 and not attisdropped and attgenerated = ''`);
  const [name, columns] = [sql.identifier(table), sql.raw(rows[0]?.columns ?? '')];
  await tx.execute(sql`
    insert into ${name} (${columns}) overriding system value
    select ${columns}
    from jsonb_populate_recordset(null::${name}, ${`[${lines.join(',')}]`}::text::jsonb)`);
}

/**
 * Empties the tables and runs `load` without foreign keys or triggers, so that rows can be inserted
 * in any order and unchanged. Re-adding the keys validates every row. It needs no superuser.
 */
export async function replaceAllRows(tx: Db, load: () => Promise<void>): Promise<void> {
  const tables = await listPortalTables(tx);
  const alter = (table: string, change: SQL) =>
    tx.execute(sql`alter table ${sql.identifier(table)} ${change}`);
  const { rows: keys } = await tx.execute<{ table: string; name: string; rule: string }>(sql`
    select conrelid::regclass::text as "table", conname as name, pg_get_constraintdef(oid) as rule
    from pg_constraint where contype = 'f' and conrelid::regclass::text in ${tables}`);

  for (const { table, name } of keys)
    await alter(table, sql`drop constraint ${sql.identifier(name)}`);
  for (const table of tables) await alter(table, sql`disable trigger user`);
  await tx.execute(sql`truncate ${tableListSql(tables)}`);
  await load();
  for (const table of tables) await alter(table, sql`enable trigger user`);
  for (const { table, name, rule } of keys) {
    await alter(table, sql`add constraint ${sql.identifier(name)} ${sql.raw(rule)}`);
  }
}

export async function readSequences(db: Db, tables: string[]): Promise<Record<string, string>> {
  const { rows } = await db.execute<{ name: string; value: string }>(sql`
    select sequencename as name, last_value::text as value
    from pg_sequences
    left join pg_depend owner
      on owner.objid = to_regclass(quote_ident(sequencename)) and owner.deptype in ('a', 'i')
    where schemaname = current_schema() and last_value is not null
      and (owner.refobjid::regclass::text in ${tables}
        or sequencename = any(${sql.param(listCreatedNames('sequence'))}::text[]))`);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export async function setSequences(tx: Db, values: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    await tx.execute(sql`select setval(quote_ident(${name}), ${value}::text::bigint)`);
  }
}
