import { and, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { lockHolders } from '../../certificates';
import { webinarAttendance } from '../tables';

/**
 * Call this after locking the webinar, and before changing attendance that certificates follow.
 * `addedIds` are vets who are about to get a row, and `condition` narrows those who have one.
 */
export async function lockAttendees(
  tx: Db,
  webinarId: number,
  { addedIds = [], condition }: { addedIds?: number[]; condition?: SQL } = {},
): Promise<void> {
  const attendees = await tx
    .select({ id: webinarAttendance.accountId })
    .from(webinarAttendance)
    .where(and(eq(webinarAttendance.webinarId, webinarId), condition));
  await lockHolders(tx, [...addedIds, ...attendees.map(({ id }) => id)]);
}
