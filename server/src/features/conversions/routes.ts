import * as calls from '@vetportal/contract/conversions';
import { pluralize } from '@vetportal/contract/pluralize';
import { eq, inArray } from 'drizzle-orm';
import {
  isUnplayable,
  renditionsSql,
  toRenditionsResponse,
} from '../../platform/conversions/playable';
import { retryConversions } from '../../platform/conversions/queue';
import { conversions } from '../../platform/conversions/tables';
import type { Db } from '../../platform/db/database';
import { firstOrNotFound } from '../../platform/errors';
import { toAttachmentUrl } from '../../platform/files/download';
import { files } from '../../platform/files/tables';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { courses, lessons, loadCourseScope, lockCourseScope } from '../courses';
import { loadWebinarScope, lockWebinarScope, webinars } from '../webinars';

/** A course or a webinar, with the files of it that may be videos. */
interface Owner {
  title: string;
  files: { title: string; key: string | null }[];
}

async function loadCourseFiles(db: Db, id: number): Promise<Owner> {
  const course = firstOrNotFound(
    await db.select().from(courses).where(eq(courses.id, id)),
    'course',
  );
  const lessonFiles = await db
    .select({ title: lessons.name, key: lessons.file })
    .from(lessons)
    .where(eq(lessons.courseId, id))
    .orderBy(lessons.id);
  return {
    title: course.title,
    files: [{ title: 'Preview video', key: course.previewVideo }, ...lessonFiles],
  };
}

async function loadWebinarFiles(db: Db, id: number): Promise<Owner> {
  const { title, recording } = firstOrNotFound(
    await db.select().from(webinars).where(eq(webinars.id, id)),
    'webinar',
  );
  return { title, files: [{ title: 'Recording', key: recording }] };
}

const getKeys = (owner: Owner) => owner.files.flatMap(({ key }) => key ?? []);

export function conversionRoutes(api: Api, platform: Platform): void {
  const { db, audit, converters, files: fileStore } = platform;

  async function describe(owner: Owner) {
    const rows = await db
      .select({ conversion: conversions, bytes: files.bytes, renditions: renditionsSql(files.key) })
      .from(conversions)
      .innerJoin(files, eq(files.key, conversions.source))
      .where(inArray(conversions.source, getKeys(owner)));
    return {
      has_converter: await converters.isAnyAvailable(),
      conversions: owner.files.flatMap(({ title, key }) =>
        rows
          .filter(({ conversion }) => conversion.source === key)
          .map(({ conversion: { source, status, percent, failure }, bytes, renditions }) => ({
            title,
            status,
            percent,
            failure,
            original_plays: !isUnplayable(source),
            original_bytes: bytes,
            sas_original_path: toAttachmentUrl(fileStore.personalUrl(source)) ?? '',
            renditions: toRenditionsResponse(fileStore, renditions),
          })),
      ),
    };
  }

  async function retry(tx: Db, caller: Caller, owner: Owner) {
    const count = await retryConversions(tx, getKeys(owner));
    if (count === 0) return { message: 'No video is left to convert again' };
    await audit(tx, caller, 'Retried video conversion', owner.title);
    return { message: `${pluralize(count, 'video')} will be converted again` };
  }

  api.handle(
    calls.listCourseConversions,
    async ({ body }) => describe(await loadCourseFiles(db, body.course_id)),
    {
      scope: ({ body }) => loadCourseScope(db, { course: body.course_id }),
    },
  );
  api.handle(
    calls.retryCourseConversions,
    async ({ tx, caller, body }) => retry(tx, caller, await loadCourseFiles(tx, body.course_id)),
    {
      scope: ({ body }, tx) => lockCourseScope(tx, { course: body.course_id }),
    },
  );
  api.handle(
    calls.listWebinarConversions,
    async ({ body }) => describe(await loadWebinarFiles(db, body.webinar_id)),
    {
      scope: ({ body }) => loadWebinarScope(db, body.webinar_id),
    },
  );
  api.handle(
    calls.retryWebinarConversions,
    async ({ tx, caller, body }) => retry(tx, caller, await loadWebinarFiles(tx, body.webinar_id)),
    {
      scope: ({ body }, tx) => lockWebinarScope(tx, body.webinar_id),
    },
  );
}
