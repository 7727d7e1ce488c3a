import { and, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { found } from '../../platform/errors';
import { webinars, webinarSpeakers, type Webinar } from './tables';

/** To a vet, a draft does not exist. */
export const isPublished = eq(webinars.published, true);

export async function findWebinar(db: Db, id: number, condition?: SQL): Promise<Webinar> {
  return found(await selectWebinar(db, id, condition), 'webinar');
}

/** Makes changes to one webinar take turns. Join, which only refers to the row, does not wait. */
export async function lockWebinar(tx: Db, id: number, condition?: SQL): Promise<Webinar> {
  return found(await selectWebinar(tx, id, condition).for('no key update'), 'webinar');
}

const selectWebinar = (db: Db, id: number, condition?: SQL) =>
  db
    .select()
    .from(webinars)
    .where(and(eq(webinars.id, id), condition));

export function speakersOf(db: Db, id: number): Promise<(typeof webinarSpeakers.$inferSelect)[]> {
  return db
    .select()
    .from(webinarSpeakers)
    .where(eq(webinarSpeakers.webinarId, id))
    .orderBy(webinarSpeakers.position);
}
