import { pluralize } from '@vetportal/contract/pluralize';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { NotFoundError, ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { deletePhotos } from './photos';
import { queries, queryReplies, type Query } from './tables';
import { assertNoNewReplies } from './unread';

interface Selection {
  ids: number[];
  /** The id of the last reply that the admin saw in each query, in the order of `ids`. */
  readThrough?: number[] | null;
}

/** Locks in order of id, so that two admins with overlapping selections cannot deadlock. */
async function lockQueries(tx: Db, { ids, readThrough }: Selection): Promise<Query[]> {
  const selected = inArray(queries.id, ids);
  const rows = await tx.select().from(queries).where(selected).orderBy(queries.id).for('update');
  if (rows.length < new Set(ids).size) throw new NotFoundError('There is no such query.');
  if (!readThrough) return rows;
  if (readThrough.length !== ids.length) {
    throw new ValidationError('Give one read_through for each query_id.', {
      field: 'read_through',
    });
  }
  await assertNoNewReplies(
    tx,
    rows.map((query) => ({ query, readThrough: readThrough[ids.indexOf(query.id)] ?? 0 })),
  );
  return rows;
}

/** Writes one entry for each country, so that its admins see what happened to its queries. */
async function auditByCountry(
  tx: Db,
  { audit }: Platform,
  admin: Caller,
  { action, rows, adjective = '' }: { action: string; rows: Query[]; adjective?: string },
): Promise<void> {
  for (const country of new Set(rows.map((query) => query.country))) {
    const count = rows.filter((query) => query.country === country).length;
    const actor = { ...admin, affectedCountries: country ? [country] : [] };
    await audit(tx, actor, action, pluralize(count, `${adjective}query`, `${adjective}queries`));
  }
}

export async function archiveQueries(
  tx: Db,
  platform: Platform,
  admin: Caller,
  selection: Selection,
): Promise<void> {
  const unarchived = (await lockQueries(tx, selection)).filter(
    ({ status }) => status !== 'archived',
  );
  if (unarchived.length === 0) return;
  await tx.update(queries).set({ status: 'archived' }).where(inArray(queries.id, selection.ids));
  await auditByCountry(tx, platform, admin, { action: 'Archived queries', rows: unarchived });
}

const isLastReplyByAdmin = sql`(
  select ${queryReplies.byAdmin} from ${queryReplies} where ${queryReplies.queryId} = ${queries.id}
  order by ${queryReplies.id} desc limit 1)`;

/** A thread that is no longer archived, as after a follow-up, is left as it is. */
export async function restoreQueries(
  tx: Db,
  platform: Platform,
  admin: Caller,
  ids: number[],
): Promise<void> {
  await lockQueries(tx, { ids });
  const restored = await tx
    .update(queries)
    .set({ status: sql`case when ${isLastReplyByAdmin} then 'answered' else 'unanswered' end` })
    .where(and(inArray(queries.id, ids), eq(queries.status, 'archived')))
    .returning();
  await auditByCountry(tx, platform, admin, { action: 'Restored queries', rows: restored });
}

export async function deleteArchivedQueries(
  tx: Db,
  platform: Platform,
  admin: Caller,
  selection: Selection,
): Promise<void> {
  const rows = await lockQueries(tx, selection);
  const unarchived = rows.find(({ status }) => status !== 'archived');
  if (unarchived) {
    throw new ValidationError(
      `Only archived queries can be deleted, and "${unarchived.text}" is not one.`,
    );
  }
  await deletePhotos(tx, platform, selection.ids);
  await tx.delete(queries).where(inArray(queries.id, selection.ids));
  await auditByCountry(tx, platform, admin, {
    action: 'Deleted queries',
    rows,
    adjective: 'archived ',
  });
}
