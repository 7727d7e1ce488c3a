import type { Call } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/catalog';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';
import { toCourseListInput, type CatalogTab } from './CatalogPage.reads';

export const useCourses = (list: List, tab: CatalogTab) =>
  useAnswer(calls.exploreCourses, toCourseListInput(list, tab));

export const useCourseFilters = () => useAnswer(calls.courseFilters);

export const useBookmarkCourse = (title: string, shownBy: Call) =>
  useAction(calls.bookmarkCourse, {
    success: ({ message }) => message,
    seconds: 2,
    queue: ({ body }) => ({
      label: `Your bookmark of ${title}`,
      replaces: `course bookmark ${body.course_id}`,
    }),
    invalidates: [shownBy],
  });
