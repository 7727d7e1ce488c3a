import { isDay } from '@vetportal/contract/days';
import { periods } from '@vetportal/contract/lists';
import type { ListQuery } from '@vetportal/module-kit/reads';
import { useSearchParams } from '@vetportal/module-kit/router';

/** The values of the filters, by name. `period`, `from` and `to` make up the time filter. */
export type Choices = Partial<Record<string, string[]>>;

/** A list's page, search and filters. They are stored in the URL, so reload and Back keep them. */
export interface List extends ListQuery {
  choices: Choices;
  /** Whether a search or a filter is applied. */
  narrowed: boolean;
  setPage: (page: number, options?: { replace: boolean }) => void;
  /** These three reset the list to its first page. */
  setSearch: (typed: string) => void;
  setChoices: (choices: Choices) => void;
  clear: () => void;
}

const notFilters = ['tab', 'page', 'q', 'sort'];

export function useList(): List {
  const [address, setAddress] = useSearchParams();
  const filterNames = [...new Set(address.keys())].filter((name) => !notFilters.includes(name));
  const choices = Object.fromEntries(filterNames.map((name) => [name, address.getAll(name)]));
  const typed = address.get('q')?.trim();
  const noChoices = Object.fromEntries(filterNames.map((name) => [name, []]));
  const dayOf = (name: string) => address.getAll(name).find(isDay) ?? '';

  function change(values: Choices, replace = false): void {
    const next = new URLSearchParams(address);
    const changes: Choices = { page: [], ...values };
    for (const [name, entries = []] of Object.entries(changes)) {
      next.delete(name);
      for (const entry of entries.filter(Boolean)) next.append(name, entry);
    }
    setAddress(next, { replace });
  }

  return {
    page: Number(/^[1-9]\d{0,5}$/.exec(address.get('page') ?? '')?.[0] ?? 1),
    search: typed ? [typed] : [],
    period: {
      fixed: periods.find((period) => period === address.get('period')) ?? 'All time',
      start_date: dayOf('from'),
      end_date: dayOf('to'),
    },
    chosen: (filter) => address.getAll(filter),
    choices,
    narrowed: Boolean(typed) || filterNames.length > 0,
    setPage: (page, options) => {
      change({ page: page > 1 ? [String(page)] : [] }, options?.replace);
    },
    setSearch: (text) => {
      change({ q: [text.trim()] }, true);
    },
    setChoices: (next) => {
      change({ ...noChoices, ...next });
    },
    clear: () => {
      change({ ...noChoices, q: [] });
    },
  };
}

/** The current tab, stored in the URL. Switching tabs clears the page, search and filters. */
export function useTab<Key extends string>(
  tabs: readonly [{ key: Key }, ...{ key: Key }[]],
): [Key, (key: Key) => void] {
  const [address, setAddress] = useSearchParams();
  const current = tabs.find(({ key }) => key === address.get('tab')) ?? tabs[0];
  const setTab = (key: Key) => {
    setAddress(key === tabs[0].key ? {} : { tab: key });
  };
  return [current.key, setTab];
}
