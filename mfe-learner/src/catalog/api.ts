import * as calls from '@vetportal/contract/learning';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';

export const useCourses = ({ page, search, period, chosen }: List, mine: boolean) =>
  useAnswer(calls.exploreCourses, {
    query: { page },
    body: {
      all_courses: !mine,
      bookmarked: chosen('bookmarked').length > 0,
      search_value: search,
      course_category: chosen('category'),
      course_author: chosen('creator'),
      course_species: chosen('species'),
      course_language: chosen('language'),
      show_content_from: period,
    },
  });

export const useCourseFilters = () => useAnswer(calls.courseFilters);

export const useBookmarkCourse = () =>
  useAction(calls.bookmarkCourse, {
    success: ({ message }) => message,
    seconds: 2,
    changes: [calls.exploreCourses, calls.describeCourse],
  });
