import type { Input } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/management';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';
import type { Sorting } from './users/use-sorting';

export const toVetFilters = (list: ListQuery): calls.VetFilters => ({
  search: list.search,
  country: list.getFilterValues('country'),
  occupation: list.getFilterValues('occupation'),
  state: list.getFilterValues('state'),
  membership: list.getFilterValues('membership'),
});

export const toUserListInput = (
  status: calls.UserStatus,
  list: ListQuery,
  { field, descending }: Pick<Sorting, 'field' | 'descending'>,
): Input<typeof calls.listUsers> => ({
  query: { page: list.page },
  body: {
    status,
    ...toVetFilters(list),
    show_user_from: list.period,
    sort_by: field,
    descending,
  },
});

export default () => [
  read(calls.listUsers, toUserListInput('Vet', unfilteredList, { descending: false })),
  read(calls.userFilters),
];
