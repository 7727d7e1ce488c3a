import * as calls from '@vetportal/contract/authoring';
import type { Input } from '@vetportal/contract/call';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';

export const tabs = [
  { key: 'unpublished', label: 'Unpublished Course' },
  { key: 'published', label: 'Published Course' },
] as const;

export type CoursesTab = (typeof tabs)[number]['key'];

export const toCourseListInput = (
  { page, search, period, getFilterValues }: ListQuery,
  tab: CoursesTab,
): Input<typeof calls.listCourses> => ({
  query: { page },
  body: {
    is_published: tab === 'published' ? 'PUBLISHED' : 'UNPUBLISHED',
    search,
    category: getFilterValues('category'),
    creator: getFilterValues('creator'),
    species: getFilterValues('species'),
    file_type: [],
    show_course_from: period,
  },
});

export default () => [
  read(calls.listCourses, toCourseListInput(unfilteredList, tabs[0].key)),
  read(calls.courseMenus),
];
