import { revisionConflictCode } from '@vetportal/contract/revisions';
import { eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import { chapters, lessons } from '../tables';

/** The chapters of one course, or the lessons of one chapter. */
interface Siblings {
  table: typeof chapters | typeof lessons;
  where: SQL;
}

export const getChapterSiblings = (courseId: number): Siblings => ({
  table: chapters,
  where: eq(chapters.courseId, courseId),
});

export const getLessonSiblings = (chapterId: number): Siblings => ({
  table: lessons,
  where: eq(lessons.chapterId, chapterId),
});

/** The position after the last sibling. */
export function nextPositionSql({ table, where }: Siblings): SQL<number> {
  return sql`(select coalesce(max(${table.position}), 0) + 1 from ${table} where ${where})`;
}

async function loadOrder(tx: Db, { table, where }: Siblings): Promise<number[]> {
  const rows = await tx
    .select({ id: table.id })
    .from(table)
    .where(where)
    .orderBy(table.position, table.id);
  return rows.map(({ id }) => id);
}

/** Rejects a move made from a stale view of the list. Without `seenOrder` nothing is checked. */
export async function assertOrderUnchanged(
  tx: Db,
  siblings: Siblings,
  seenOrder?: number[],
): Promise<void> {
  if (!seenOrder || seenOrder.join() === (await loadOrder(tx, siblings)).join()) return;
  throw new ConflictError(
    'Another admin has changed this list meanwhile. Check it, then try again.',
    { code: revisionConflictCode },
  );
}

/** Moves one sibling to `place`, counted from 1. The others keep their order. */
export async function moveSibling(
  tx: Db,
  siblings: Siblings,
  id: number,
  place: number,
): Promise<void> {
  const { table, where } = siblings;
  const order = (await loadOrder(tx, siblings)).filter((other) => other !== id);
  order.splice(place - 1, 0, id);
  await tx
    .update(table)
    .set({ position: sql`array_position(${`{${order.join()}}`}::int[], ${table.id})` })
    .where(where);
}
