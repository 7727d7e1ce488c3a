import type { Input } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/learning';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';

export const tabs = [
  { key: 'explore', label: 'Explore courses' },
  { key: 'mine', label: 'My courses' },
] as const;

export type CatalogTab = (typeof tabs)[number]['key'];

export const toCourseListInput = (
  { page, search, period, chosen }: ListQuery,
  tab: CatalogTab,
): Input<typeof calls.exploreCourses> => ({
  query: { page },
  body: {
    all_courses: tab === 'explore',
    bookmarked: chosen('bookmarked').length > 0,
    search_value: search,
    course_category: chosen('category'),
    course_author: chosen('creator'),
    course_species: chosen('species'),
    course_language: chosen('language'),
    show_content_from: period,
  },
});

export default () => [
  read(calls.exploreCourses, toCourseListInput(unfilteredList, tabs[0].key)),
  read(calls.courseFilters),
];
