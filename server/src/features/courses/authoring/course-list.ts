import type { AuthoredCourse, listCourses } from '@vetportal/contract/authoring';
import type { Checked } from '@vetportal/contract/call';
import type { Paged } from '@vetportal/contract/lists';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Db } from '../../../platform/db/database';
import { fetchPage, isAnyOf, isWithin, mapPage } from '../../../platform/db/listing';
import { folded, isFound } from '../../../platform/db/search';
import { found } from '../../../platform/errors';
import type { Files } from '../../../platform/files/files';
import { files as storedFiles } from '../../../platform/files/tables';
import type { Platform } from '../../../platform/platform';
import { categories, inCategories } from '../../taxonomy';
import { courseDuration } from '../durations';
import { inTitleOrCreators, isByAnyOf, titleAndCreators } from '../finding';
import { averageRating } from '../learning/cards';
import { enrolments } from '../learning/tables';
import { courses, creators, lessons } from '../tables';

const images = alias(storedFiles, 'images');
const videos = alias(storedFiles, 'videos');
const inCategory = eq(categories.id, courses.categoryId);
const itsCreators = eq(creators.courseId, courses.id);
const itsLessons = eq(lessons.courseId, courses.id);
const itsEnrolments = eq(enrolments.courseId, courses.id);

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
        from ${creators} where ${itsCreators})`,
      seconds: sql<number>`(
        select coalesce(sum(${lessons.seconds}), 0)::int from ${lessons} where ${itsLessons})`,
      lessons: db.$count(lessons, itsLessons),
      enrolled: db.$count(enrolments, itsEnrolments),
      finished: db.$count(enrolments, and(itsEnrolments, isNotNull(enrolments.finishedAt))),
      rating: averageRating,
    })
    .from(courses)
    .innerJoin(categories, inCategory)
    .innerJoin(images, eq(images.key, courses.image))
    .leftJoin(videos, eq(videos.key, courses.previewVideo));
}

type Row = Awaited<ReturnType<typeof selectCourses>>[number];

function onWire(files: Files, { course, ...row }: Row): AuthoredCourse {
  return {
    course_id: course.id,
    course_title: course.title,
    course_subtitle: course.subtitle,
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
    course_duration: courseDuration(row.seconds),
    lesson_count: row.lessons,
    avg_rating: row.rating,
    enrolled_count: row.enrolled,
    completed_count: row.finished,
    completion_ratio: `${row.finished}/${row.enrolled}`,
    credit: course.credit,
    accreditation_number: course.accreditationNumber,
    revision: course.revision,
    overall_revision: course.overallRevision,
  };
}

export async function authoredCourse(db: Db, files: Files, id: number): Promise<AuthoredCourse> {
  return onWire(files, found(await selectCourses(db).where(eq(courses.id, id)), 'course'));
}

export async function authoredCourses(
  { db, files, clock }: Platform,
  page: number,
  filters: Checked<typeof listCourses, 'body'>,
): Promise<Paged<AuthoredCourse>> {
  const ofType = isAnyOf(lessons.type, filters.file_type);
  const wanted = and(
    filters.is_published && eq(courses.published, filters.is_published === 'PUBLISHED'),
    isFound(courses.id, filters.search, inTitleOrCreators, titleAndCreators),
    inCategories(courses.categoryId, filters.category),
    isAnyOf(courses.species, filters.species),
    isByAnyOf(filters.creator),
    ofType && sql`exists (select from ${lessons} where ${and(itsLessons, ofType)})`,
    isWithin(courses.createdAt, filters.show_course_from, clock.now()),
  );
  const rows = selectCourses(db).where(wanted).orderBy(desc(courses.createdAt), desc(courses.id));
  const total = db.$count(courses, wanted);
  return mapPage(await fetchPage(page, rows, total), (row) => onWire(files, row));
}

export function creatorNames(db: Db): Promise<{ speaker_name: string }[]> {
  return db
    .select({ speaker_name: creators.name })
    .from(creators)
    .groupBy(folded(creators, 'name'), creators.name)
    .orderBy(folded(creators, 'name'), creators.name);
}
