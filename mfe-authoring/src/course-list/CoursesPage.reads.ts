import * as calls from '@vetportal/contract/authoring';
import type { Input } from '@vetportal/contract/call';
import { findOrder, contentOrders } from '@vetportal/contract/orders';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';

export const tabs = [
  { key: 'published', label: 'Published Course' },
  { key: 'unpublished', label: 'Unpublished Course' },
] as const;

export type CoursesTab = (typeof tabs)[number]['key'];

export const toCourseListInput = (
  { page, search, period, sort, getFilterValues }: ListQuery,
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
    sort: findOrder(contentOrders, sort),
  },
});

export default () => [
  read(calls.listCourses, toCourseListInput(unfilteredList, tabs[0].key)),
  read(calls.courseMenus),
];
