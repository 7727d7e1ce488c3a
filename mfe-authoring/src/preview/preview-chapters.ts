import type { AuthoredChapter, AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import type { ListedChapter } from '@vetportal/shared-ui/course';

/** The chapters as a vet would see them after completing the lessons in `openedIds`. */
export function toPreviewChapters(
  chapters: AuthoredChapter[],
  openedIds: ReadonlySet<number>,
  unlockAll: boolean,
): ListedChapter<AuthoredLesson>[] {
  const isDone = (lesson: AuthoredLesson) => openedIds.has(lesson.course_level2_id);
  const visibleChapters = chapters.filter(({ lessons }) => lessons.length > 0);
  return visibleChapters.map((chapter, index) => ({
    ...chapter,
    sequence_id: index + 1,
    chapter_completion: chapter.lessons.every(isDone),
    locked: !unlockAll && visibleChapters[index - 1]?.lessons.every(isDone) === false,
    lessons: chapter.lessons.map((lesson) => ({ ...lesson, completion_status: isDone(lesson) })),
  }));
}
