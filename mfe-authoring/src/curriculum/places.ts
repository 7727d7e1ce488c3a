import type { AuthoredChapter, AuthoredLesson } from '@vetportal/contract/authoring-curriculum';

/** A chapter, as the calls that save a lesson name it. */
export interface InChapter {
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
