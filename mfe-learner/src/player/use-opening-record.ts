import { completeLesson, type Lesson } from '@vetportal/contract/learning';
import { useOffline, useWaiting } from '@vetportal/module-kit';
import { useEffect, useEffectEvent } from 'react';
import { useRefetchCourse } from '../course/api';
import { useCompleteLesson, type LessonKey } from './api';
import type { LessonProblem } from './ProblemNotice';

/** Tells the server that a lesson was opened, which completes it unless it must be played. */
export function useOpeningRecord(lessonKey: LessonKey, lesson: Lesson): LessonProblem {
  const completion = useCompleteLesson(lesson);
  const { connected } = useOffline();
  const isWaiting = useWaiting(completeLesson).some(
    ({ lesson_id }) => lesson_id === lessonKey.lesson_id,
  );
  const refetchCourse = useRefetchCourse();
  const record = () =>
    completion.mutate(
      { body: { ...lessonKey, type: 'lesson' } },
      { onError: ({ status }) => status === 404 && refetchCourse() },
    );
  const onOpened = useEffectEvent(() => {
    // Sent later, it would start the clock for watched time after the watching, or lose its place in the order.
    if (connected || !(lesson.required_seconds || lesson.completion_status || isWaiting)) record();
  });
  useEffect(() => onOpened(), []);
  // Only the response may have been lost, or played time may have been saved since.
  const isSaved = lesson.completion_status || lesson.played.length > 0;
  return {
    summary: 'Your progress was not saved.',
    reason: isSaved ? undefined : completion.error?.message,
    retry: record,
  };
}
