import type { Country } from '@vetportal/contract/countries';
import { creditRules } from '@vetportal/contract/course-rule-settings';
import { defaultRules } from '@vetportal/contract/course-rules';
import type { RecordingCourse } from '@vetportal/contract/webinars';
import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { files } from '../../platform/files/tables';
import { appendLesson, toContentColumns } from './authoring/lessons';
import { chapters, courses, creators, type Course } from './tables';

type SharedDetails = Pick<
  Course,
  'title' | 'description' | 'categoryId' | 'language' | 'species' | 'countries' | 'image' | 'credit'
>;

interface RecordedWebinar extends SharedDetails {
  id: number;
  recording: string;
  speakers: { name: string; description: string }[];
}

/** Adds a draft whose one lesson is the webinar's recording, and returns its id. */
export async function addRecordingCourse(
  tx: Db,
  webinar: RecordedWebinar,
  now: Date,
): Promise<number> {
  const { title, description, categoryId, language, species, countries, image, credit } = webinar;
  const row = {
    ...{ title, description, categoryId, language, species, countries, image, credit },
    rules: credit ? creditRules : defaultRules,
    sourceWebinarId: webinar.id,
    createdAt: now,
  };
  const { id: courseId } = expectOne(await tx.insert(courses).values(row).returning());
  await tx.insert(creators).values(
    webinar.speakers.map(({ name, description }, position) => ({
      courseId,
      position,
      name,
      qualification: '',
      description,
    })),
  );
  const chapter = { courseId, position: 0, name: 'Webinar recording' };
  const { id: chapterId } = expectOne(await tx.insert(chapters).values(chapter).returning());
  const file = expectOne(await tx.select().from(files).where(eq(files.key, webinar.recording)));
  await appendLesson(tx, { courseId, chapterId, name: title, ...toContentColumns('Video', file) });
  return courseId;
}

/**
 * The course made from a webinar's recording, or null. If it has been copied, a published one comes
 * first, and then the oldest. With `vetCountry`, only published courses count, that country's first.
 */
export function recordingCourseSql(
  webinarId: SQLWrapper | number,
  vetCountry?: Country,
): SQL<RecordingCourse | null> {
  return sql`(
    select json_build_object('course_id', made.id, 'published', made.published)
    from ${courses} made
    where made.source_webinar_id = ${webinarId} ${vetCountry && sql`and made.published`}
    order by ${vetCountry ? sql`${vetCountry} = any(made.countries)` : sql`made.published`} desc, made.id
    limit 1)`;
}
