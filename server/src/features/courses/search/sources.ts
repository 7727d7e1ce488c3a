import { pluralize } from '@vetportal/contract/pluralize';
import { eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { foldedColumn } from '../../../platform/db/search';
import type { Caller } from '../../../platform/http/access';
import { defineResults, type SearchSource } from '../../../platform/search/source';
import { categories } from '../../taxonomy';
import { outlineJsonSql, type ChapterOutline } from '../curriculum';
import { courseSecondsSql, enrolmentJoin, isOfferedIn } from '../learning/cards';
import { progressJsonSql, toProgress, type ProgressRow } from '../learning/progress';
import { enrolments } from '../learning/tables';
import { getOpenChapterIds } from '../learning/unlocking';
import { chapters, courses, creators, lessons } from '../tables';
import { lessonPassages } from './tables';

const isListedFor = (vet: Caller) =>
  sql`(${isOfferedIn(vet.country ?? 'India')} or exists (select from ${enrolments} where ${enrolmentJoin(vet.id)}))`;

const lessonsWithCourseSql = sql`${lessons} join ${courses} on ${courses.id} = ${lessons.courseId}`;

export function createCourseSearch(vet: Caller): SearchSource {
  const { id, title, credit } = courses;
  const withCategory = sql`${courses} join ${categories} on ${eq(categories.id, courses.categoryId)}`;
  const outcomes = sql`array_to_string(${courses.outcomes}, '. ')`;
  return {
    items: sql`select ${id}, ${foldedColumn(courses, 'title')} as title from ${courses} where ${isListedFor(vet)}`,
    fields: [
      { from: courses, id, folded: foldedColumn(courses, 'text'), text: courses.description },
      {
        from: courses,
        id,
        folded: sql`fold(${outcomes})`,
        where: sql`${courses.outcomes} <> '{}'`,
        text: outcomes,
      },
      {
        from: creators,
        id: creators.courseId,
        folded: foldedColumn(creators, 'name'),
        text: creators.name,
      },
      { from: withCategory, id, folded: sql`fold(${categories.name})` },
    ],
    results: defineResults(
      withCategory,
      { id, title, credit, category: categories.name, seconds: courseSecondsSql },
      (course) => ({
        title: course.title,
        path: `/course/${course.id}`,
        details: [
          course.category,
          ...(course.credit ? [pluralize(course.credit, 'CPD credit')] : []),
        ],
        seconds: course.seconds,
      }),
    ),
  };
}

/** The chapters that the vet can open now, over all their courses. */
async function loadOpenChapterIds(db: Db, vetId: number): Promise<number[]> {
  const { rows } = await db.execute<{ outline: ChapterOutline[]; progress: ProgressRow }>(sql`
    select ${outlineJsonSql(enrolments.courseId)} as outline, ${progressJsonSql} as progress
    from ${enrolments} where ${enrolments.accountId} = ${vetId}`);
  return rows.flatMap(({ outline, progress }) => {
    const { completed, unlocked } = toProgress(progress);
    return [...getOpenChapterIds(outline, completed, unlocked)];
  });
}

/** Enrolling is enough to open a course's first chapter. */
const isInFirstChapter = sql<boolean>`${lessons.chapterId} = (
  select ${chapters.id} from ${chapters} where ${chapters.courseId} = ${lessons.courseId}
    and exists (select from ${lessons} sibling where sibling.chapter_id = ${chapters.id})
  order by ${chapters.position}, ${chapters.id} limit 1)`;

/** Any lesson is found by its name, which the outline shows. Only an open one is by its content. */
export async function createLessonSearch(db: Db, vet: Caller): Promise<SearchSource> {
  const { id, name, type, file, seconds, courseId, chapterId } = lessons;
  const openChapterIds = await loadOpenChapterIds(db, vet.id);
  const { lessonId, folded, text, place } = lessonPassages;
  const isOpen = inArray(chapterId, openChapterIds);
  return {
    items: sql`select ${id}, fold(${name}) as title from ${lessonsWithCourseSql} where ${isListedFor(vet)}`,
    fields: [
      { from: lessons, id, folded: sql`fold(${name})` },
      {
        from: sql`${lessonPassages} join ${lessons} on ${id} = ${lessonId}`,
        id: lessonId,
        folded,
        where: isOpen,
        text,
        place,
      },
      { from: lessonsWithCourseSql, id, folded: foldedColumn(courses, 'title'), isContext: true },
    ],
    results: defineResults(
      lessonsWithCourseSql,
      {
        id,
        name,
        type,
        file,
        seconds,
        courseId,
        chapterId,
        course: courses.title,
        isInFirstChapter,
      },
      (lesson, at) => {
        const hasRealLength =
          lesson.type === 'Reading Material' ? !lesson.file : lesson.type !== 'Quiz';
        return {
          title: lesson.name,
          path: `/course/${lesson.courseId}?lesson=${lesson.id}${at ? `&at=${at}` : ''}`,
          details: [lesson.type, lesson.course],
          seconds: hasRealLength ? lesson.seconds : null,
          locked: !lesson.isInFirstChapter && !openChapterIds.includes(lesson.chapterId),
        };
      },
    ),
  };
}
