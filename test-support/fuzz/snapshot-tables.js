import { sql } from 'drizzle-orm';
import { executeOnServer } from '../portal/databases';
import { testServers } from '../portal/sites';

/**
 * Copies every table, and returns a function that restores the copies. A trigger notes which tables
 * are written to, since a call changes a few of about a hundred.
 */
export async function snapshotTables(db) {
  if (testServers.postgres) {
    // Only a superuser may turn off triggers and foreign key checks while restoring rows.
    const [{ owner }] = (await db.execute(sql`select current_user as owner`)).rows;
    await executeOnServer(testServers.postgres, `alter role ${owner} superuser`);
  }
  const { rows } = await db.execute(sql`
    select quote_ident(table_name) as name, string_agg(quote_ident(column_name), ', ') as columns
    from information_schema.columns join information_schema.tables using (table_schema, table_name)
    where table_schema = 'public' and table_type = 'BASE TABLE' and is_generated = 'NEVER'
    group by table_name`);
  const save = ({ name }) => `
    create table saved.${name} as table ${name};
    create trigger note_write after insert or update or delete or truncate on ${name}
      execute function saved.note_write();`;
  const restore = ({ name, columns }) => `
    if '${name}' = any(written) then
      delete from ${name};
      insert into ${name} (${columns}) overriding system value select ${columns} from saved.${name};
    end if;`;
  await db.execute(
    sql.raw(`do $$ begin
      create schema saved;
      create table saved.written_tables (name text);
      create function saved.note_write() returns trigger language plpgsql as $note$ begin
        insert into saved.written_tables values (quote_ident(tg_table_name));
        return null;
      end $note$;
      ${rows.map(save).join('')}
      create function saved.restore() returns void language plpgsql as $restore$
      declare written text[];
      begin
        set local session_replication_role = replica;
        with taken as (delete from saved.written_tables returning name)
        select array_agg(distinct name) into written from taken;
        ${rows.map(restore).join('')}
      end $restore$;
    end $$`),
  );
  return () => db.execute(sql`select saved.restore()`);
}
