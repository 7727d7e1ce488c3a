import {
  completeLesson,
  savePosition,
  type Chapter,
  type Lesson,
} from '@vetportal/contract/learning';
import { useWaiting } from '@vetportal/module-kit';

/** The chapters with the progress that is still in the outbox. Only the server unlocks a chapter. */
export function useWaitingProgress(chapters: Chapter[]): Chapter[] {
  const [opened, positions] = [useWaiting(completeLesson), useWaiting(savePosition)];
  if (opened.length + positions.length === 0) return chapters;

  function update(lesson: Lesson): Lesson & { is_waiting: boolean } {
    const isOfLesson = ({ lesson_id }: { lesson_id: number }) =>
      lesson_id === lesson.course_level2_id;
    const saved = positions.find((each) => isOfLesson(each) && each.file_id === lesson.file_id);
    const position = saved?.position ?? lesson.position;
    const isDone = !lesson.required_seconds && opened.some(isOfLesson);
    return {
      ...lesson,
      position,
      is_waiting: !lesson.completion_status && (isDone || Boolean(saved)),
      continue_here: lesson.continue_here && !(isDone && !position),
    };
  }

  const updated = chapters.map((chapter) => ({ ...chapter, lessons: chapter.lessons.map(update) }));
  const open = updated.flatMap(({ locked, lessons }) => (locked ? [] : lessons));
  const next =
    open.find((lesson) => lesson.continue_here) ??
    open.find((lesson) => !lesson.completion_status && !lesson.is_waiting);
  if (next) next.continue_here = true;
  return updated;
}
