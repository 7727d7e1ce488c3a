import {
  maxAnnouncementCourses,
  type listAnnouncementCourses,
} from '@vetportal/contract/announcements';
import type { ResponseOf } from '@vetportal/contract/call';
import { splitSearchWords } from '@vetportal/contract/lists';
import { and, desc, isNotNull } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { compareAlphabetically } from '../../platform/db/lists';
import { containsAllWords, foldedColumn } from '../../platform/db/search';
import type { Caller } from '../../platform/http/access';
import { overlapsAdminCountries } from '../../platform/http/scope';
import { courses } from '../courses';

/** The courses for an announcement's "Send to" menu. One that was never published has no learners. */
export async function listCourseChoices(
  db: Db,
  caller: Caller,
  search: string[],
): Promise<ResponseOf<typeof listAnnouncementCourses>> {
  const rows = await db
    .select({ course_id: courses.id, course_title: courses.title })
    .from(courses)
    .where(
      and(
        isNotNull(courses.publishedAt),
        overlapsAdminCountries(caller, courses.countries),
        containsAllWords(foldedColumn(courses, 'title'), splitSearchWords(search)),
      ),
    )
    .orderBy(desc(courses.publishedAt), desc(courses.id))
    .limit(maxAnnouncementCourses);
  return rows.sort((a, b) => compareAlphabetically(a.course_title, b.course_title));
}
