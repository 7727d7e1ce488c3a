import type { CourseFields, editCourse } from '@vetportal/contract/authoring';
import type { Checked } from '@vetportal/contract/call';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { nextRevision } from '../../../platform/db/revisions';
import { only } from '../../../platform/db/rows';
import { ValidationError } from '../../../platform/errors';
import { categoryNamed, choiceNamed } from '../../taxonomy';
import { courses, type Course } from '../tables';
import { saveCreators } from './creators';
import { replacement, type Parts } from './replacement';

async function columnsOf(tx: Db, fields: CourseFields, current?: Course) {
  return {
    title: fields.course_title,
    subtitle: fields.course_subtitle,
    description: fields.course_description,
    categoryId: await categoryNamed(tx, fields.course_category, 'data.course_category'),
    language: await choiceNamed(tx, 'language', {
      value: fields.course_language,
      field: 'data.course_language',
      current: current?.language,
    }),
    species: await choiceNamed(tx, 'species', {
      value: fields.species,
      field: 'data.species',
      current: current?.species,
    }),
    countries: [...new Set(fields.course_country)].sort(),
    credit: fields.credit,
    accreditationNumber: fields.accreditation_number,
  };
}

export async function addCourse(
  tx: Db,
  fields: CourseFields,
  parts: Parts,
  now: Date,
): Promise<Course> {
  const image = parts.get('course_image_path');
  if (!image) throw new ValidationError('Course image is required', { field: 'course_image_path' });
  const row = {
    ...(await columnsOf(tx, fields)),
    image: image.key,
    previewVideo: parts.get('course_prevvideo_path')?.key,
    createdAt: now,
  };
  const course = only(await tx.insert(courses).values(row).returning());
  await saveCreators(tx, course.id, fields.speaker);
  return course;
}

export async function changeDetails(
  tx: Db,
  course: Course,
  { data, ...beside }: Checked<typeof editCourse, 'body'>,
  parts: Parts,
): Promise<void> {
  const revision = nextRevision(course, data.revision, 'course');
  // The flags may be sent at the top level of the body or inside `data`.
  const flag = (name: keyof typeof beside) => beside[name] ?? data[name];
  const image = replacement(parts, 'course_image_path', flag('is_image_updated'));
  const previewVideo = flag('is_video_deleted')
    ? (parts.get('course_prevvideo_path')?.key ?? null)
    : replacement(parts, 'course_prevvideo_path', flag('is_video_updated'))?.key;
  await tx
    .update(courses)
    .set({ ...(await columnsOf(tx, data, course)), image: image?.key, previewVideo, revision })
    .where(eq(courses.id, course.id));
  await saveCreators(tx, course.id, data.speaker);
}
