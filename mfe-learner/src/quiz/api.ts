import * as calls from '@vetportal/contract/learning';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { progressCalls } from '../course/api';

export const useQuestions = (lessonId: number) =>
  useAnswer(calls.viewQuiz, { body: { course_level2_id: lessonId } });

export const useSubmitQuiz = () =>
  useAction(calls.submitQuiz, { inlineFailure: true, invalidates: progressCalls });
