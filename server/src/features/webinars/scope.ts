import { eq, not, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import type { Ownership } from '../../platform/http/scope';
import { assignedSpeakersSql, isContentInScope, toOwnership } from '../speakers';
import { isPublished } from './find-webinar';
import { webinarAssignments, webinars } from './tables';

export const isWebinarInScope = (caller: Caller): SQL | undefined =>
  isContentInScope(caller, webinars, webinarAssignments);

export const webinarAccessColumns = {
  countries: webinars.countries,
  speakers: assignedSpeakersSql(webinarAssignments, webinars.id),
  isDraft: sql<boolean>`${not(isPublished)}`,
};

export async function loadWebinarScope(db: Db, id: number): Promise<Ownership[]> {
  const rows = await db.select(webinarAccessColumns).from(webinars).where(eq(webinars.id, id));
  return rows.map(toOwnership);
}

/** The scope of a change. It locks the webinar, so that it is not published or moved meanwhile. */
export async function lockWebinarScope(tx: Db, id: number): Promise<Ownership[]> {
  await tx
    .select({ id: webinars.id })
    .from(webinars)
    .where(eq(webinars.id, id))
    .for('no key update');
  // A second statement, because the first would not see an assignment removed while it waited.
  return loadWebinarScope(tx, id);
}
