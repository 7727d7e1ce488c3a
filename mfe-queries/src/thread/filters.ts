import type { Validated } from '@vetportal/contract/call';
import type { listVetQueries } from '@vetportal/contract/queries';
import type { ListQuery } from '@vetportal/module-kit/reads';
import type { Filter } from '@vetportal/shared-ui/list';

type ThreadFilters = Omit<Validated<typeof listVetQueries, 'body'>, 'query_type'>;

export function createMenuFilter(
  name: string,
  label: string,
  options?: { value: string }[],
): Filter {
  return { name, label, options: options?.map(({ value }) => value) };
}

export function toThreadFilters({ search, period, getFilterValues }: ListQuery): ThreadFilters {
  return {
    search_value: search,
    show_content_from: period,
    content_type: getFilterValues('type'),
    query_category: getFilterValues('category'),
  };
}
