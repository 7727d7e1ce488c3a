import type { Checked } from '@vetportal/contract/call';
import type { listVetQueries } from '@vetportal/contract/queries';
import type { ListQuery } from '@vetportal/module-kit/reads';
import type { Filter } from '@vetportal/shared-ui/list';

type ThreadFilters = Omit<Checked<typeof listVetQueries, 'body'>, 'query_type'>;

export function menuFilter(name: string, label: string, options?: { value: string }[]): Filter {
  return { name, label, options: options?.map(({ value }) => value) };
}

export function threadFiltersOf({ search, period, chosen }: ListQuery): ThreadFilters {
  return {
    search_value: search,
    show_content_from: period,
    content_type: chosen('type'),
    query_category: chosen('category'),
  };
}
