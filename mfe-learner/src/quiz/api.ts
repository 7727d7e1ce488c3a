import * as calls from '@vetportal/contract/learning';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { useEffect } from 'react';
import { progressCalls } from '../course/api';
import { toCourseInput } from '../course/CoursePage.reads';

export const useQuestions = (lessonId: number) =>
  useAnswer(calls.viewQuiz, { body: { course_level2_id: lessonId } });

export const useReview = (lessonId: number) =>
  useAnswer(calls.reviewQuiz, { body: { course_level2_id: lessonId } });

export const useSubmitQuiz = () =>
  useAction(calls.submitQuiz, { inlineFailure: true, invalidates: progressCalls });

/** Polled while a quiz has no attempt left, until the wait ends or an admin grants one. */
export function useGrades(courseId: number | null) {
  const grades = useAnswer(calls.viewGrades, courseId === null ? null : toCourseInput(courseId));
  const { data, refetch } = grades;
  const isWaiting = data?.attempted.some(
    ({ status, attempts_left }) => status === 'fail' && attempts_left === 0,
  );
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => {
      if (!document.hidden) void refetch();
    }, 20_000);
    return () => clearInterval(timer);
  }, [isWaiting, refetch]);
  return grades;
}
