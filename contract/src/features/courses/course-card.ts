import { object, string, type InferType } from 'yup';
import { flag, listOf, numeric, text, yesOrNo } from '../../http/fields';
import { lessonTypes } from './curriculum';

/** A course in a vet's list or on a home page. For a visitor, the personal fields are blank. */
export const courseCard = object({
  course_id: numeric(),
  course_title: text(),
  course_subtitle: text(),
  course_description: text(),
  course_category: text(),
  course_language: text(),
  course_country: listOf(text()),
  species: text(),
  speaker: listOf(
    object({ speaker_name: text(), speaker_qualification: text(), speaker_description: text() }),
  ),
  sas_image_path: text().nullable(),
  /** As hh:mm. */
  course_duration: text(),
  duration_seconds: numeric(),
  lesson_count: numeric(),
  /** The CPD credit for finishing it, if any. */
  credit: numeric().nullable(),
  /** 0 until someone has rated it. */
  avg_rating: numeric(),
  is_published: string().oneOf(['PUBLISHED', 'UNPUBLISHED']).defined(),
  bookmark: yesOrNo(),
  enrolled: flag(),
  /** A percentage, rounded down. */
  course_completion: numeric(),
  /** Lessons completed over all lessons, as "3/4". */
  completion_ratio: text(),
});

/** A course as its card shows it. */
export type CourseSummary = InferType<typeof courseCard>;

/** What anyone who may see a course may know of a lesson. */
export const outlineLessonFields = {
  course_level2_id: numeric(),
  content_name: text(),
  file_type: string().oneOf(lessonTypes).defined(),
  duration: text(),
  quiz_count: numeric(),
  /** Reading Material that is written in the portal, and has no file. */
  is_text: flag(),
};
