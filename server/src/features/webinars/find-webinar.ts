import { and, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireNextRevision } from '../../platform/db/revisions';
import { firstOrNotFound } from '../../platform/errors';
import { webinars, webinarSpeakers, type Webinar } from './tables';

/** Vets see only published webinars. A draft gives them a 404. */
export const isPublished = eq(webinars.published, true);

export async function requireWebinar(db: Db, id: number, condition?: SQL): Promise<Webinar> {
  return firstOrNotFound(await selectWebinar(db, id, condition), 'webinar');
}

/** Locks the row against other changes. Join takes only a key-share lock, so it does not wait. */
export async function lockWebinar(tx: Db, id: number, condition?: SQL): Promise<Webinar> {
  return firstOrNotFound(await selectWebinar(tx, id, condition).for('no key update'), 'webinar');
}

/** Locks a webinar and increments its revision. Throws a conflict if `expectedRevision` is old. */
export async function lockForEdit(
  tx: Db,
  id: number,
  expectedRevision?: number | null,
): Promise<Webinar> {
  const saved = await lockWebinar(tx, id);
  const revision = requireNextRevision(saved, expectedRevision, 'webinar');
  await tx.update(webinars).set({ revision }).where(eq(webinars.id, id));
  return { ...saved, revision };
}

/** Takes a full row lock: it waits for Joins in progress, and blocks new ones until `tx` ends. */
export async function lockAgainstJoins(tx: Db, id: number): Promise<void> {
  await selectWebinar(tx, id).for('update');
}

const selectWebinar = (db: Db, id: number, condition?: SQL) =>
  db
    .select()
    .from(webinars)
    .where(and(eq(webinars.id, id), condition));

export function loadSpeakers(db: Db, id: number): Promise<(typeof webinarSpeakers.$inferSelect)[]> {
  return db
    .select()
    .from(webinarSpeakers)
    .where(eq(webinarSpeakers.webinarId, id))
    .orderBy(webinarSpeakers.position);
}
