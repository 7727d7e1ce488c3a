import type { AuthoredCourse, listCourses } from '@vetportal/contract/authoring';
import type { Validated } from '@vetportal/contract/call';
import type { Paged } from '@vetportal/contract/lists';
import { and, desc, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Db } from '../../../platform/db/database';
import { fetchPage, isAnyOf, isWithin, mapPage } from '../../../platform/db/lists';
import { foldedColumn, matchesAllWords } from '../../../platform/db/search';
import { firstOrNotFound } from '../../../platform/errors';
import type { Files } from '../../../platform/files/files';
import { files as storedFiles } from '../../../platform/files/tables';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { toContentAccessResponse } from '../../speakers';
import { categories, inCategories } from '../../taxonomy';
import { getCourseOrder, lengthJoin, ratingJoin } from '../course-order';
import { formatCourseDuration } from '../durations';
import {
  selectCourseIdsByWord,
  hasAnyCreator,
  detailsAndCreatorsSql,
} from '../search/list-filters';
import { averageRatingSql, courseSecondsSql } from '../learning/cards';
import { enrolments } from '../learning/tables';
import { courseAccessColumns, isCourseInScope } from '../scope';
import { courses, creators, lessons } from '../tables';

const images = alias(storedFiles, 'images');
const videos = alias(storedFiles, 'videos');
const categoryJoin = eq(categories.id, courses.categoryId);
const creatorsJoin = eq(creators.courseId, courses.id);
const lessonsJoin = eq(lessons.courseId, courses.id);
const enrolmentsJoin = eq(enrolments.courseId, courses.id);

function selectCourses(db: Db) {
  return db
    .select({
      course: courses,
      category: categories.name,
      imageName: images.name,
      videoName: videos.name,
      creators: sql<AuthoredCourse['speaker']>`(
        select json_agg(json_build_object(
          'speaker_id', ${creators.id},
          'speaker_name', ${creators.name},
          'speaker_qualification', ${creators.qualification},
          'speaker_description', ${creators.description}) order by ${creators.position})
        from ${creators} where ${creatorsJoin})`,
      seconds: courseSecondsSql,
      lessons: db.$count(lessons, lessonsJoin),
      enrolled: db.$count(enrolments, enrolmentsJoin),
      finished: db.$count(enrolments, and(enrolmentsJoin, isNotNull(enrolments.finishedAt))),
      rating: averageRatingSql,
      access: courseAccessColumns,
    })
    .from(courses)
    .innerJoin(categories, categoryJoin)
    .innerJoin(images, eq(images.key, courses.image))
    .leftJoin(videos, eq(videos.key, courses.previewVideo));
}

type Row = Awaited<ReturnType<typeof selectCourses>>[number];

function toAuthoredCourseResponse(
  files: Files,
  caller: Caller,
  { course, ...row }: Row,
): AuthoredCourse {
  return {
    course_id: course.id,
    course_title: course.title,
    course_subtitle: course.subtitle,
    outcomes: course.outcomes,
    course_category: row.category,
    course_language: course.language,
    course_country: course.countries,
    species: course.species,
    course_description: course.description,
    is_published: course.published ? 'PUBLISHED' : 'UNPUBLISHED',
    speaker: row.creators,
    course_image_path: row.imageName,
    course_prevvideo_path: row.videoName,
    sas_image_path: files.url(course.image),
    sas_video_path: files.url(course.previewVideo),
    course_duration: formatCourseDuration(row.seconds),
    lesson_count: row.lessons,
    avg_rating: row.rating,
    enrolled_count: row.enrolled,
    completed_count: row.finished,
    completion_ratio: `${row.finished}/${row.enrolled}`,
    credit: course.credit,
    accreditation_number: course.accreditationNumber,
    rules: course.rules,
    ...toContentAccessResponse(caller, row.access),
    revision: course.revision,
    overall_revision: course.overallRevision,
  };
}

export async function loadAuthoredCourse(
  db: Db,
  files: Files,
  caller: Caller,
  id: number,
): Promise<AuthoredCourse> {
  return toAuthoredCourseResponse(
    files,
    caller,
    firstOrNotFound(await selectCourses(db).where(eq(courses.id, id)), 'course'),
  );
}

export async function listAuthoredCourses(
  { db, files, clock }: Platform,
  caller: Caller,
  page: number,
  filters: Validated<typeof listCourses, 'body'>,
): Promise<Paged<AuthoredCourse>> {
  const hasLessonType = isAnyOf(lessons.type, filters.file_type);
  const where = and(
    isCourseInScope(caller),
    filters.is_published && eq(courses.published, filters.is_published === 'PUBLISHED'),
    matchesAllWords(courses.id, filters.search, selectCourseIdsByWord, detailsAndCreatorsSql),
    inCategories(courses.categoryId, filters.category),
    isAnyOf(courses.species, filters.species),
    hasAnyCreator(filters.creator),
    hasLessonType && sql`exists (select from ${lessons} where ${and(lessonsJoin, hasLessonType)})`,
    isWithin(courses.createdAt, filters.show_course_from, clock.now()),
  );
  const rows = selectCourses(db)
    .leftJoin(...lengthJoin)
    .leftJoin(...ratingJoin)
    .where(where)
    .orderBy(...getCourseOrder(filters.sort), desc(courses.createdAt), desc(courses.id));
  const total = db.$count(courses, where);
  return mapPage(await fetchPage(page, rows, total), (row) =>
    toAuthoredCourseResponse(files, caller, row),
  );
}

export function listCreatorNames(db: Db, caller: Caller): Promise<{ speaker_name: string }[]> {
  const inScope = isCourseInScope(caller);
  return db
    .select({ speaker_name: creators.name })
    .from(creators)
    .where(
      inScope &&
        inArray(creators.courseId, db.select({ id: courses.id }).from(courses).where(inScope)),
    )
    .groupBy(foldedColumn(creators, 'name'), creators.name)
    .orderBy(foldedColumn(creators, 'name'), creators.name);
}
