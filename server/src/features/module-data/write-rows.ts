import { dataLimits, getMaxOwnRows } from '@vetportal/contract/data';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { ConflictError, firstOrNotFound, ForbiddenError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Collection } from './declarations';
import { isInCollection } from './list-rows';
import { moduleRows } from './tables';

export type ModuleRow = typeof moduleRows.$inferSelect;

/** Throws unless `ownerId` can add a row. Holds a lock, so that two cannot take the last place. */
export async function requireRoom(
  tx: Db,
  collection: Collection,
  ownerId: number | null,
): Promise<void> {
  const { module, name, kind, title } = collection;
  const lockName = `module rows ${module} ${name} ${kind === 'private' ? ownerId : ''}`;
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${lockName}))`);
  const reachable = isInCollection(collection, ownerId ?? undefined);
  const code = 'collection_full';

  const maxOwn = getMaxOwnRows(collection);
  const own = and(reachable, sql`${moduleRows.accountId} = ${ownerId}`);
  if (ownerId !== null && (await tx.$count(moduleRows, own)) >= maxOwn)
    throw new ConflictError(`You can keep ${maxOwn} rows in ${title}. Delete one first.`, { code });
  if (kind === 'shared' && (await tx.$count(moduleRows, reachable)) >= dataLimits.sharedRows)
    throw new ConflictError(`${title} is full: it can have ${dataLimits.sharedRows} rows.`, {
      code,
    });
}

/** Locks a row that `caller` may change, as they saw it. */
export async function lockRow(
  tx: Db,
  collection: Collection,
  caller: Caller,
  { row_id, revision }: { row_id: number; revision?: number | null },
): Promise<ModuleRow> {
  const row = firstOrNotFound(
    await tx
      .select()
      .from(moduleRows)
      .where(and(isInCollection(collection, caller.id), eq(moduleRows.id, row_id)))
      .for('update'),
    'row',
  );
  if (caller.audience !== 'admin' && row.accountId !== caller.id)
    throw new ForbiddenError('You can change only the rows that you added.');
  requireRevision(
    row.revision,
    revision,
    'This row has changed meanwhile. Check it, then try again.',
  );
  return row;
}
