import type { Input } from '@vetportal/contract/call';
import { creditChoices, lengthChoices } from '@vetportal/contract/catalog-filters';
import * as calls from '@vetportal/contract/catalog';
import { findOrder, contentOrders } from '@vetportal/contract/orders';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';

export const tabs = [
  { key: 'explore', label: 'Explore courses' },
  { key: 'mine', label: 'My courses' },
] as const;

export type CatalogTab = (typeof tabs)[number]['key'];

export const toCourseListInput = (
  { page, search, period, sort, getFilterValues }: ListQuery,
  tab: CatalogTab,
): Input<typeof calls.exploreCourses> => ({
  query: { page },
  body: {
    all_courses: tab === 'explore',
    bookmarked: getFilterValues('bookmarked').length > 0,
    search_value: search,
    course_category: getFilterValues('category'),
    course_author: getFilterValues('creator'),
    course_species: getFilterValues('species'),
    course_language: getFilterValues('language'),
    course_length: lengthChoices.filter((name) => getFilterValues('length').includes(name)),
    course_credit: creditChoices.filter((name) => getFilterValues('credit').includes(name)),
    show_content_from: period,
    sort: findOrder(contentOrders, sort),
  },
});

export default () => [
  read(calls.exploreCourses, toCourseListInput(unfilteredList, tabs[0].key)),
  read(calls.courseFilters),
];
