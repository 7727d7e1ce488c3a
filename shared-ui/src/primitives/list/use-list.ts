import { isDay } from '@vetportal/contract/days';
import { periods } from '@vetportal/contract/lists';
import type { ListQuery } from '@vetportal/module-kit/reads';
import { useSearchParams } from '@vetportal/module-kit/router';
import { useUpdateSearchParams } from './use-update-search-params';

/** The values of the filters, by name. `period`, `from` and `to` make up the time filter. */
export type FilterValues = Partial<Record<string, string[]>>;

/** A list's page, search, filters and order. They are stored in the URL, so reload and Back keep them. */
export interface List extends ListQuery {
  filterValues: FilterValues;
  /** Whether a search or a filter is applied. */
  isFiltered: boolean;
  setPage: (page: number, options?: { replace: boolean }) => void;
  /** These four reset the list to its first page. */
  setSearch: (typed: string) => void;
  setFilterValues: (filterValues: FilterValues) => void;
  setSort: (sort?: string) => void;
  /** Clears the search and the filters, and keeps the order. */
  clear: () => void;
}

const nonFilterParams = ['tab', 'page', 'q', 'sort'];

export function useList(): List {
  const [searchParams] = useSearchParams();
  const updateSearchParams = useUpdateSearchParams();
  const filterNames = [...new Set(searchParams.keys())].filter(
    (name) => !nonFilterParams.includes(name),
  );
  const filterValues = Object.fromEntries(
    filterNames.map((name) => [name, searchParams.getAll(name)]),
  );
  const typed = searchParams.get('q')?.trim();
  const clearedFilters = Object.fromEntries(filterNames.map((name) => [name, []]));
  const getDay = (name: string) => searchParams.getAll(name).find(isDay) ?? '';

  function updateParams(values: FilterValues, replace = false): void {
    updateSearchParams({ page: [], ...values }, { replace });
  }

  return {
    page: Number(/^[1-9]\d{0,5}$/.exec(searchParams.get('page') ?? '')?.[0] ?? 1),
    search: typed ? [typed] : [],
    period: {
      fixed: periods.find((period) => period === searchParams.get('period')) ?? 'All time',
      start_date: getDay('from'),
      end_date: getDay('to'),
      // Only with dates, so that an unfiltered list matches the call that the shell has started.
      ...((getDay('from') || getDay('to')) && {
        time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      }),
    },
    sort: searchParams.get('sort') ?? undefined,
    getFilterValues: (filter) => searchParams.getAll(filter),
    filterValues,
    isFiltered: Boolean(typed) || filterNames.length > 0,
    setPage: (page, options) => {
      updateParams({ page: page > 1 ? [String(page)] : [] }, options?.replace);
    },
    setSearch: (text) => {
      updateParams({ q: [text.trim()] }, true);
    },
    setFilterValues: (next) => {
      updateParams({ ...clearedFilters, ...next });
    },
    setSort: (sort = '') => {
      updateParams({ sort: [sort] });
    },
    clear: () => {
      updateParams({ ...clearedFilters, q: [] });
    },
  };
}

/** The current tab, stored in the URL. Switching tabs clears the page, search and filters. */
export function useTab<Key extends string>(
  tabs: readonly [{ key: Key }, ...{ key: Key }[]],
): [Key, (key: Key) => void] {
  const [searchParams, setSearchParams] = useSearchParams();
  const current = tabs.find(({ key }) => key === searchParams.get('tab')) ?? tabs[0];
  const setTab = (key: Key) => {
    setSearchParams(key === tabs[0].key ? {} : { tab: key });
  };
  return [current.key, setTab];
}
