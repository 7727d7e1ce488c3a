import { eq } from 'drizzle-orm';
import { asNewRow, toCopyTitle } from '../../platform/db/copies';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { loadSpeakers, lockWebinar } from './find-webinar';
import { webinars, webinarSpeakers, webinarTeasers } from './tables';

/** Copies a webinar as a draft that shares its pictures, and returns the copy's id. */
export async function copyWebinar(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  id: number,
): Promise<number> {
  const source = await lockWebinar(tx, id);
  const row = {
    ...source,
    ...asNewRow,
    title: toCopyTitle(source.title),
    // A regulator numbers each programme, and the old number must not reach new certificates.
    accreditationNumber: '',
    published: false,
    recording: null,
    reportConfirmedAt: null,
    calendarSequence: 0,
    createdAt: clock.now(),
  };
  const { id: webinarId } = expectOne(await tx.insert(webinars).values(row).returning());

  const speakers = await loadSpeakers(tx, id);
  if (speakers.length > 0)
    await tx
      .insert(webinarSpeakers)
      .values(speakers.map((speaker) => ({ ...speaker, id: undefined, webinarId })));
  const teasers = await tx.select().from(webinarTeasers).where(eq(webinarTeasers.webinarId, id));
  if (teasers.length > 0)
    await tx
      .insert(webinarTeasers)
      .values(teasers.map((teaser) => ({ ...teaser, id: undefined, webinarId })));
  await audit(tx, admin, 'Copied webinar', source.title);
  return webinarId;
}
