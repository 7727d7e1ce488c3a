import { sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import type { SqlDeclaration } from './declarations';

type Definition = Pick<SqlDeclaration, 'type' | 'name'> & { text: string };

/**
 * The statements that would give `db` exactly the declared functions and triggers: none, if it has
 * them. It applies the declarations and rolls them back, so that PostgreSQL prints both sides.
 */
export function diffSqlDeclarations(db: Db, declarations: SqlDeclaration[]): Promise<string[]> {
  const functionsFirst = declarations.toSorted((a, b) => a.type.localeCompare(b.type));
  return db.transaction(async (tx) => {
    const before = await loadDefinitions(tx);
    await tx.execute(sql`savepoint undeclared`);
    for (const { create } of functionsFirst) await tx.execute(sql.raw(create));
    const after = await loadDefinitions(tx);
    await tx.execute(sql`rollback to savepoint undeclared`);

    const changed = functionsFirst.filter(({ name }) => {
      const declared = after.get(name);
      if (!declared)
        throw new Error(`Write ${name} as PostgreSQL prints it, with full type names.`);
      return declared.text !== before.get(name)?.text;
    });
    const undeclared = [...before.values()].filter(
      ({ name }) => !declarations.some((declaration) => declaration.name === name),
    );
    return [
      ...changed.map(({ create }) => create),
      ...undeclared.map(({ type, name }) => `DROP ${type} ${name}`),
      ...new Set(changed.flatMap(({ afterChange }) => afterChange ?? [])),
    ];
  });
}

/** By name, without indentation. Triggers come first, since they must be dropped first. */
async function loadDefinitions(db: Db): Promise<Map<string, Definition>> {
  const { rows } = await db.execute<Definition>(sql`
    select 'TRIGGER' as type, format('%s ON %s', tgname, relname) as name,
      pg_get_triggerdef(pg_trigger.oid) as text
    from pg_trigger join pg_class on pg_class.oid = tgrelid
    where relnamespace = 'public'::regnamespace and not tgisinternal
    union all
    select 'FUNCTION', format('%s(%s)', proname, pg_get_function_identity_arguments(oid)),
      pg_get_functiondef(oid)
    from pg_proc
    where pronamespace = 'public'::regnamespace
      and oid not in (select objid from pg_depend where classid = 'pg_proc'::regclass and deptype = 'e')
    order by type desc, name`);
  return new Map(rows.map((row) => [row.name, { ...row, text: row.text.replace(/^ +/gm, '') }]));
}
