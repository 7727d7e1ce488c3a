import * as calls from '@vetportal/contract/learning';
import { useAction, useAnswer, useQueryClient } from '@vetportal/module-kit';
import { useCallback } from 'react';
import { toCourseInput } from './CoursePage.reads';

/** The calls whose responses change as a vet progresses through a course. */
export const progressCalls = [calls.viewCourse, calls.describeCourse, calls.viewGrades];

/** Returns a function that refetches the course, for when an admin may have edited it. */
export function useRefetchCourse(): () => void {
  const cache = useQueryClient();
  return useCallback(() => {
    for (const { path } of progressCalls) void cache.invalidateQueries({ queryKey: [path] });
  }, [cache]);
}

export const useCourseDetails = (courseId: number) =>
  useAnswer(calls.describeCourse, toCourseInput(courseId));

export const useCourseView = (courseId: number) =>
  useAnswer(calls.viewCourse, toCourseInput(courseId));

/** Polled every minute, since an admin may correct the certificate while the vet is viewing it. */
export const useCertificate = (courseId: number) =>
  useAnswer(
    calls.courseCertificate,
    { query: { course_id: courseId } },
    { refetchInterval: 60_000 },
  );

export const useEnrol = () =>
  useAction(calls.enrolInCourse, { success: ({ message }) => message, invalidates: progressCalls });

export const useRateCourse = (title: string) =>
  useAction(calls.rateCourse, {
    success: ({ message }) => message,
    invalidates: [calls.describeCourse],
    queue: ({ body }) => ({
      label: `Your rating of ${title}`,
      replaces: `course rating ${body.course_id}`,
    }),
  });
