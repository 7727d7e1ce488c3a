import type { CourseFields, editCourse } from '@vetportal/contract/authoring';
import type { Validated } from '@vetportal/contract/call';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireNextRevision } from '../../../platform/db/revisions';
import { expectOne } from '../../../platform/db/rows';
import { ValidationError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import { assertMaySetCountries } from '../../speakers';
import { requireCategoryId, requireChoice } from '../../taxonomy';
import { courses, type Course } from '../tables';
import { saveCreators } from './creators';
import { getReplacementFile, type FileParts } from './file-parts';

async function resolveCourseColumns(tx: Db, fields: CourseFields, current?: Course) {
  return {
    title: fields.course_title,
    subtitle: fields.course_subtitle,
    outcomes: fields.outcomes,
    description: fields.course_description,
    categoryId: await requireCategoryId(tx, fields.course_category, 'data.course_category'),
    language: await requireChoice(tx, 'language', {
      value: fields.course_language,
      field: 'data.course_language',
      current: current?.language,
    }),
    species: await requireChoice(tx, 'species', {
      value: fields.species,
      field: 'data.species',
      current: current?.species,
    }),
    countries: [...new Set(fields.course_country)].sort(),
    credit: fields.credit,
    accreditationNumber: fields.accreditation_number,
    rules: fields.rules,
  };
}

export async function addCourse(
  tx: Db,
  fields: CourseFields,
  parts: FileParts,
  now: Date,
): Promise<Course> {
  const image = parts.get('course_image_path');
  if (!image) throw new ValidationError('Course image is required', { field: 'course_image_path' });
  const row = {
    ...(await resolveCourseColumns(tx, fields)),
    image: image.key,
    previewVideo: parts.get('course_prevvideo_path')?.key,
    createdAt: now,
  };
  const course = expectOne(await tx.insert(courses).values(row).returning());
  await saveCreators(tx, course.id, fields.speaker);
  return course;
}

export async function updateCourseDetails(
  tx: Db,
  caller: Caller,
  course: Course,
  { data, ...topLevelFlags }: Validated<typeof editCourse, 'body'>,
  parts: FileParts,
): Promise<void> {
  const revision = requireNextRevision(course, data.revision, 'course');
  assertMaySetCountries(caller, course.countries, data.course_country, 'data.course_country');
  // The flags may be sent at the top level of the body or inside `data`.
  const getFlag = (name: keyof typeof topLevelFlags) => topLevelFlags[name] ?? data[name];
  const image = getReplacementFile(parts, 'course_image_path', getFlag('is_image_updated'));
  const previewVideo = getFlag('is_video_deleted')
    ? (parts.get('course_prevvideo_path')?.key ?? null)
    : getReplacementFile(parts, 'course_prevvideo_path', getFlag('is_video_updated'))?.key;
  await tx
    .update(courses)
    .set({
      ...(await resolveCourseColumns(tx, data, course)),
      image: image?.key,
      previewVideo,
      revision,
    })
    .where(eq(courses.id, course.id));
  await saveCreators(tx, course.id, data.speaker);
}
