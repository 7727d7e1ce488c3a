import { savePosition, viewPlayedTime, type Lesson } from '@vetportal/contract/learning';
import { countSeconds, maxPlayedRanges, mergeRanges } from '@vetportal/contract/played-ranges';
import { isQueued, useApi, useQueryClient } from '@vetportal/module-kit';
import { useRefetchCourse } from '../course/api';
import { updateCachedLesson } from './cached-lesson';
import { useUncreditedRanges } from './use-uncredited-ranges';

/**
 * Returns a function that sends a lesson's uncredited ranges, with a position if it is given one,
 * and then shows what the server has credited.
 */
export function usePlaybackSender(
  courseId: number,
): (lesson: Lesson, position?: number) => Promise<void> {
  const api = useApi();
  const cache = useQueryClient();
  const refetchCourse = useRefetchCourse();
  const uncredited = useUncreditedRanges(courseId);

  return async (lesson, position) => {
    const ids = { course_id: courseId, lesson_id: lesson.course_level2_id };
    const ranges = uncredited.get(lesson).slice(0, maxPlayedRanges);
    const played = ranges.length > 0 ? ranges : undefined;
    if (!played && position === undefined) return;
    const body = { ...ids, file_id: lesson.file_id, position, played };
    // Each save has all that is uncredited, so a later one can take a waiting one's place.
    const queue =
      position === undefined
        ? undefined
        : { label: `Progress: ${lesson.content_name}`, replaces: `position ${ids.lesson_id}` };
    const response = await api(savePosition, { body }, { queue });
    if (!played || isQueued(response)) return;

    const credited = await api(viewPlayedTime, { body: ids }, { keep: false });
    // Merged, because the responses to two saves may arrive out of order.
    updateCachedLesson(cache, lesson, (cached) => ({
      played: mergeRanges([...cached.played, ...credited.played]),
    }));
    uncredited.remove(lesson, credited.completion_status ? played : credited.played);
    // Enough without a completion means that an admin has raised the share meanwhile.
    const hasEnough = countSeconds(credited.played) >= lesson.required_seconds;
    if (credited.completion_status || hasEnough) refetchCourse();
  };
}
