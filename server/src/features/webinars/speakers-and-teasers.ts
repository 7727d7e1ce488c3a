import { toIsoDay } from '@vetportal/contract/days';
import {
  requiredMessage,
  validateTeaserDate,
  type WebinarForm,
} from '@vetportal/contract/webinars-form';
import { webinarDayFormat } from '@vetportal/contract/webinars-schedule';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ValidationError } from '../../platform/errors';
import type { StoredFile } from '../../platform/files/files';
import { webinarSpeakers, webinarTeasers } from './tables';

export type Uploads = ReadonlyMap<string, StoredFile>;

/** The key of the file uploaded as `part`, or else the `saved` key. Throws if there is neither. */
export function requireFileKey(
  uploads: Uploads,
  { part, label, saved }: { part: string; label: string; saved?: string | null },
): string {
  const key = uploads.get(part)?.key ?? saved;
  if (!key)
    throw new ValidationError(`${label} is missing.`, { fields: { [part]: requiredMessage } });
  return key;
}

/** Replaces the webinar's speakers, in the given order. Existing speakers keep their ids. */
export async function saveSpeakers(
  tx: Db,
  webinarId: number,
  speakers: WebinarForm['speaker'],
): Promise<void> {
  const oldRows = await tx
    .delete(webinarSpeakers)
    .where(eq(webinarSpeakers.webinarId, webinarId))
    .returning();
  if (speakers.length === 0) return;
  await tx.insert(webinarSpeakers).values(
    speakers.map((speaker, position) => ({
      id: takeRowById(oldRows, speaker.speaker_id)?.id,
      webinarId,
      position,
      name: speaker.speaker_name,
      description: speaker.speaker_description,
    })),
  );
}

/** Replaces the webinar's teasers. Returns the file keys of the previous teasers' images. */
export async function saveTeasers(
  tx: Db,
  webinarId: number,
  { form, uploads, now }: { form: WebinarForm; uploads: Uploads; now: Date },
): Promise<string[]> {
  const oldRows = await tx
    .delete(webinarTeasers)
    .where(eq(webinarTeasers.webinarId, webinarId))
    .returning();
  const oldImages = oldRows.map(({ image }) => image);
  const rows = form.teaser.map((teaser, position) => {
    const saved = teaser.is_add ? undefined : takeRowById(oldRows, Number(teaser.teaser_id));
    const release = teaser.teaser_release_date;
    const dates = { release, webinar: form.webinar_date, saved: saved?.releaseDay };
    const dateError = validateTeaserDate(dates, now);
    if (dateError)
      throw new ValidationError(dateError, {
        field: `data.teaser[${position}].teaser_release_date`,
      });
    const label = `The image of teaser ${position + 1}`;
    return {
      id: saved?.id,
      webinarId,
      position,
      description: teaser.teaser_description,
      releaseDay: toIsoDay(release, webinarDayFormat),
      image: requireFileKey(uploads, { part: teaser.teaser_id, label, saved: saved?.image }),
    };
  });
  if (rows.length > 0) await tx.insert(webinarTeasers).values(rows);
  return oldImages;
}

/** Removes the row from `rows` and returns it, so that an id sent twice is reused only once. */
function takeRowById<Row extends { id: number }>(rows: Row[], id: number | null): Row | undefined {
  const index = rows.findIndex((row) => row.id === id);
  return index < 0 ? undefined : rows.splice(index, 1)[0];
}
