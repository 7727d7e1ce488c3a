import { lazy } from '@vetportal/module-kit';
import { SlidersHorizontal } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { Button } from '../button/Button';
import { InlineLoadFailure } from '../page/InlineLoadFailure';
import { useWideScreen } from '../page/use-wide-screen';
import type { FilterSet } from './FilterFields';
import styles from './ListControls.module.css';
import { SearchBox } from './SearchBox';
import type { List } from './use-list';

// Each brings antd's Select, which a phone then loads only when the filters are opened.
const FilterBar = lazy(() => import('./FilterBar'));
const FilterDialog = lazy(() => import('./FilterDialog'));

// A prerendered page cannot know the screen's width, so CSS shows either this or the button.
const filterBarSpace = <div className={styles.filterBarSpace} />;

interface Props extends FilterSet {
  list: List;
  searchPlaceholder: string;
  /** The query that loads the filters' options, so that its failure can be shown. */
  menus?: { error: Error | null; refetch: () => unknown };
  menusFailure?: string;
  /** Buttons rendered beside the search box. */
  actions?: ReactNode;
}

/** Search and filters. On a phone the filters are in a dialog of their own. */
export function ListControls({
  list,
  searchPlaceholder,
  menus,
  menusFailure = 'Failed to fetch filters',
  actions,
  ...filterSet
}: Props): ReactNode {
  const wide = useWideScreen();
  const hasFilters = Boolean(filterSet.periodLabel ?? filterSet.filters);
  return (
    <div className={styles.controls}>
      <div className={styles.searchRow}>
        <SearchBox
          placeholder={searchPlaceholder}
          value={list.search.join(' ')}
          onSearch={list.setSearch}
        />
        {hasFilters && !wide && <FilterButton list={list} filterSet={filterSet} />}
        {actions}
      </div>
      {hasFilters && !wide && filterBarSpace}
      {hasFilters && wide && (
        <Suspense fallback={filterBarSpace}>
          <FilterBar list={list} filterSet={filterSet} />
        </Suspense>
      )}
      {menus && <InlineLoadFailure query={menus}>{menusFailure}.</InlineLoadFailure>}
    </div>
  );
}

interface FiltersProps {
  list: List;
  filterSet: FilterSet;
}

function FilterButton({ list, filterSet }: FiltersProps): ReactNode {
  const [open, setOpen] = useState(false);
  const count = Object.keys(list.filterValues).filter((name) => name !== 'to').length;
  const close = () => setOpen(false);
  const apply = (values: List['filterValues']) => {
    list.setFilterValues(values);
    close();
  };
  return (
    <>
      <Button
        className={styles.filterButton}
        icon={<SlidersHorizontal size={18} />}
        onClick={() => setOpen(true)}
      >
        Filters {count > 0 && <span className={styles.badge}>{count}</span>}
      </Button>
      {open && (
        <Suspense>
          <FilterDialog
            filterSet={filterSet}
            applied={list.filterValues}
            onApply={apply}
            onClose={close}
          />
        </Suspense>
      )}
    </>
  );
}
