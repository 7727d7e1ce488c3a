import type { AuthoredChapter, AuthoredLesson } from '@vetportal/contract/authoring-curriculum';

/** The ids that identify a chapter in the calls that save a lesson. */
export interface ChapterKey {
  course_id: number;
  course_level1_id: number;
}

export function findLesson(
  chapters: AuthoredChapter[] | undefined,
  id: number | undefined,
): AuthoredLesson | undefined {
  return chapters?.flatMap(({ lessons }) => lessons).find((each) => each.course_level2_id === id);
}

export function findChapter(
  chapters: AuthoredChapter[] | undefined,
  id: number | undefined,
): AuthoredChapter | undefined {
  return chapters?.find((each) => each.course_level1_id === id);
}
