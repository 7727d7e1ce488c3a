import * as calls from '@vetportal/contract/learning';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { progressCalls } from '../course/api';

/** The ids that identify a lesson in the learning calls. */
export interface LessonKey {
  course_id: number;
  chapter_id: number;
  lesson_id: number;
}

export const useCompleteLesson = ({ course_level2_id, content_name }: calls.Lesson) =>
  useAction(calls.completeLesson, {
    inlineFailure: true,
    invalidates: progressCalls,
    queue: () => ({ label: `Opened: ${content_name}`, replaces: `opened ${course_level2_id}` }),
  });

export const useCaptions = ({ course_level2_id, has_captions }: calls.Lesson) =>
  useAnswer(calls.lessonCaptions, has_captions ? { body: { course_level2_id } } : null);
