import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { addRecordingCourse, recordingCourseSql } from '../courses';
import { loadSpeakers, lockWebinar } from './find-webinar';
import { webinars } from './tables';

/** The id of the course made from a webinar's recording. The webinar's lock ensures only one. */
export async function findOrAddRecordingCourse(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  id: number,
): Promise<number> {
  const { recording, image, categoryId, ...webinar } = await lockWebinar(tx, id);
  if (!recording || !image || !categoryId)
    throw new ValidationError('Upload the webinar recording first.');
  const { existing } = expectOne(
    await tx
      .select({ existing: recordingCourseSql(id) })
      .from(webinars)
      .where(eq(webinars.id, id)),
  );
  if (existing) return existing.course_id;

  const speakers = await loadSpeakers(tx, id);
  await audit(tx, admin, 'Made course from recording', webinar.title);
  return addRecordingCourse(
    tx,
    { ...webinar, recording, image, categoryId, speakers },
    clock.now(),
  );
}
