import type { Input } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/queries';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';
import { toThreadFilters } from '../thread/filters';

export const tabs = [
  { key: 'unanswered', label: 'Unanswered' },
  { key: 'answered', label: 'Answered' },
  { key: 'archived', label: 'Archived' },
] as const;

export type AdminQueriesTab = (typeof tabs)[number]['key'];

export const toThreadListInput = (
  list: ListQuery,
  tab: AdminQueriesTab,
): Input<typeof calls.listAdminQueries> => ({
  query: { page: list.page },
  body: {
    ...toThreadFilters(list),
    query_type: tab,
    query_visibilty: list.getFilterValues('visibility'),
  },
});

export default () => [
  read(calls.listAdminQueries, toThreadListInput(unfilteredList, tabs[0].key)),
  read(calls.adminQueryMenus),
];
