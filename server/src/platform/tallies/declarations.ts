import { getTableName, type Table } from 'drizzle-orm';
import {
  declareFunction,
  declareTrigger,
  type SqlDeclaration,
} from '../sql-declarations/declarations';

/** What is counted. The name is stored in each row of its tally. */
export type TallyKind = string & { readonly brand: 'TallyKind' };

export const declareTallyKind = (name: string): TallyKind => name as TallyKind;

/** For a declaration that decides what is counted: changing it means recounting the tallies. */
export const recount = { afterChange: 'SELECT recount()' };

/**
 * The function `tallied` for a table's rows. `entries` selects kind, scope, label, item and amount
 * for each tally that the row `it` counts towards.
 */
export function declareTallyEntries(table: Table, entries: string): SqlDeclaration {
  return declareFunction(
    `tallied(it ${getTableName(table)})`,
    `RETURNS SETOF tally_entry LANGUAGE plpgsql STABLE ROWS 5 AS $$
    BEGIN RETURN QUERY
      ${entries.trim()};
    END $$`,
    recount,
  );
}

/** Keeps a table's tallies up to date by a trigger. `countedColumns` are those that `entries` reads. */
export function declareTalliedTable(
  table: Table,
  { countedColumns, entries }: { countedColumns: string[]; entries: string },
): SqlDeclaration[] {
  const events = `INSERT OR DELETE OR UPDATE OF ${countedColumns.join(', ')}`;
  return [
    declareTallyEntries(table, entries),
    declareTrigger({ name: 'tally', table, events, runs: 'tally_row' }, recount),
  ];
}

export const tallySql: SqlDeclaration[] = [
  declareFunction(
    'tally_row()',
    `RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF TG_OP <> 'INSERT' THEN
        INSERT INTO tally_changes SELECT kind, scope, label, item, -1, -amount FROM tallied(OLD);
      END IF;
      IF TG_OP <> 'DELETE' THEN
        INSERT INTO tally_changes SELECT kind, scope, label, item, 1, amount FROM tallied(NEW);
      END IF;
      RETURN NULL;
    END $$`,
  ),
  // Applies the pending changes to the tallies, under a lock that admits one caller at a time.
  declareFunction(
    'settle_tallies()',
    `RETURNS void LANGUAGE plpgsql SET jit = off AS $$
    DECLARE
      emptied tid[];
    BEGIN
      IF NOT EXISTS (SELECT FROM tally_changes) THEN RETURN; END IF;
      PERFORM pg_advisory_xact_lock(hashtext('vetportal tallies'));
      WITH moved AS (DELETE FROM tally_changes RETURNING *), settled AS (
        INSERT INTO tallies
        SELECT kind, scope, label, item, sum(count), sum(sum) FROM moved GROUP BY 1, 2, 3, 4
        ON CONFLICT (kind, scope, label, item)
          DO UPDATE SET count = tallies.count + excluded.count, sum = tallies.sum + excluded.sum
        RETURNING ctid AS place, count, sum)
      SELECT array_agg(place) INTO emptied FROM settled WHERE count = 0 AND sum = 0;
      DELETE FROM tallies WHERE ctid = ANY (emptied);
    END $$`,
  ),
];
