import type { Input } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/queries';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';
import { toThreadFilters } from '../thread/filters';

export const tabs = [
  { key: 'all_queries', label: 'All queries' },
  { key: 'my_queries', label: 'My queries' },
] as const;

export type VetQueriesTab = (typeof tabs)[number]['key'];

export const toThreadListInput = (
  list: ListQuery,
  tab: VetQueriesTab,
): Input<typeof calls.listVetQueries> => ({
  query: { page: list.page },
  body: { ...toThreadFilters(list), query_type: tab },
});

export default () => [
  read(calls.listVetQueries, toThreadListInput(unfilteredList, tabs[0].key)),
  read(calls.vetQueryMenus),
];
