import { counted } from '@vetportal/contract/words';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { NotFoundError, ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { queries } from './tables';

/** Locks in order of id, so that two admins with overlapping selections cannot deadlock. */
async function lockAll(tx: Db, ids: number[]): Promise<(typeof queries.$inferSelect)[]> {
  const selected = inArray(queries.id, ids);
  const rows = await tx.select().from(queries).where(selected).orderBy(queries.id).for('update');
  if (rows.length < new Set(ids).size) throw new NotFoundError('There is no such query.');
  return rows;
}

export async function archive(tx: Db, ids: number[]): Promise<void> {
  await lockAll(tx, ids);
  await tx.update(queries).set({ status: 'archived' }).where(inArray(queries.id, ids));
}

export async function deleteArchived(
  tx: Db,
  { audit }: Platform,
  admin: Caller,
  ids: number[],
): Promise<void> {
  const rows = await lockAll(tx, ids);
  const open = rows.find(({ status }) => status !== 'archived');
  if (open) {
    throw new ValidationError(
      `Only archived queries can be deleted, and "${open.text}" is not one.`,
    );
  }
  await tx.delete(queries).where(inArray(queries.id, ids));
  const subject = counted(rows.length, 'archived query', 'archived queries');
  await audit(tx, admin, 'Deleted queries', subject);
}
