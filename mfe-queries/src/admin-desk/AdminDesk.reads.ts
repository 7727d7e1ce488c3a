import type { Input } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/queries';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';
import { threadFiltersOf } from '../thread/filters';

export const tabs = [
  { key: 'unanswered', label: 'Unanswered' },
  { key: 'answered', label: 'Answered' },
  { key: 'archived', label: 'Archived' },
] as const;

export type AdminDeskTab = (typeof tabs)[number]['key'];

export const toThreadListInput = (
  list: ListQuery,
  tab: AdminDeskTab,
): Input<typeof calls.listAdminQueries> => ({
  query: { page: list.page },
  body: { ...threadFiltersOf(list), query_type: tab, query_visibilty: list.chosen('visibility') },
});

export default () => [
  read(calls.listAdminQueries, toThreadListInput(unfilteredList, tabs[0].key)),
  read(calls.adminQueryMenus),
];
