import { FilterX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../button/Button';
import { FilterFields, type FilterSet } from './FilterFields';
import styles from './ListControls.module.css';
import type { List } from './use-list';

export default function FilterBar({
  list,
  filterSet,
}: {
  list: List;
  filterSet: FilterSet;
}): ReactNode {
  // The draft is reset when the filters in the URL change.
  const applied = JSON.stringify(list.filterValues);
  const [edit, setEdit] = useState({ of: applied, draft: list.filterValues });
  if (edit.of !== applied) setEdit({ of: applied, draft: list.filterValues });
  return (
    <div className={styles.filterBar}>
      <FilterFields
        {...filterSet}
        draft={edit.draft}
        onChange={(draft) => {
          setEdit({ of: applied, draft });
        }}
      />
      <div className={styles.buttons}>
        <Button
          color="primary"
          variant="outlined"
          onClick={() => {
            list.setFilterValues(edit.draft);
          }}
        >
          Apply
        </Button>
        {/* Once something is applied, the line above the list has this button. */}
        {!list.isFiltered && Object.values(edit.draft).some((values) => values?.length) && (
          <Button
            type="text"
            icon={<FilterX size={18} />}
            onClick={() => setEdit({ of: applied, draft: {} })}
          >
            Clear Filters
          </Button>
        )}
      </div>
    </div>
  );
}
