import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { withoutSignature } from '@vetportal/shared-ui/signed-url';
import { changedFields, valuesOf, type CourseValues, type FieldName } from './course-values';

/** A field that both admins changed, and what the other one saved in it. */
export interface Clash {
  label: string;
  theirs: string;
}

const labels: Record<FieldName, string> = {
  course_title: 'Title',
  course_category: 'Category',
  course_language: 'Language',
  course_country: 'Country',
  species: 'Species',
  course_description: 'Description',
  speaker: 'Creators',
  credit: 'CPD credit',
  accreditation_number: 'Accreditation number',
  course_image_path: 'Course image',
  course_prevvideo_path: 'Preview video',
  is_video_deleted: 'Preview video',
};

function inWords(course: AuthoredCourse, name: FieldName): string {
  if (name === 'speaker') return course.speaker.map((each) => each.speaker_name).join(', ');
  if (name === 'course_country') return course.course_country.join(', ');
  return String(course[name === 'is_video_deleted' ? 'course_prevvideo_path' : name] ?? '');
}

function changedBetween(base: AuthoredCourse, latest: AuthoredCourse): FieldName[] {
  const changed = changedFields(valuesOf(base), valuesOf(latest));
  const replaced = (file: 'sas_image_path' | 'sas_video_path') =>
    withoutSignature(base[file] ?? '') !== withoutSignature(latest[file] ?? '');
  if (replaced('sas_image_path')) changed.push('course_image_path');
  if (replaced('sas_video_path')) changed.push('course_prevvideo_path', 'is_video_deleted');
  return changed;
}

/** Lays the edits made to `base` over `latest`, which another admin saved meanwhile. */
export function mergeEdits(
  base: AuthoredCourse,
  mine: CourseValues,
  latest: AuthoredCourse,
): { values: CourseValues; clashes: Clash[] } {
  const edited = changedFields(valuesOf(base), mine);
  const theirs = valuesOf(latest);
  const stillDifferent = changedFields(theirs, mine);
  return {
    values: { ...theirs, ...Object.fromEntries(edited.map((name) => [name, mine[name]])) },
    clashes: changedBetween(base, latest)
      .filter((name) => edited.includes(name) && stillDifferent.includes(name))
      .map((name) => ({ label: labels[name], theirs: inWords(latest, name) })),
  };
}
