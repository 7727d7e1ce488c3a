import { formatLength, pluralize } from '../../primitives/format';
import type { ListedLesson } from './LessonRow';

/** A lesson's type and size: "Video · 21 min". A PDF has no real length to give. */
export function describeLesson(
  lesson: Pick<ListedLesson, 'file_type' | 'duration' | 'quiz_count' | 'is_text'>,
): string {
  const { file_type: type } = lesson;
  if (type === 'Quiz') return `Quiz · ${pluralize(lesson.quiz_count, 'question')}`;
  const size =
    type === 'Reading Material' && !lesson.is_text
      ? 'PDF'
      : formatLength(parseFloat(lesson.duration));
  return `${type} · ${size}`;
}
