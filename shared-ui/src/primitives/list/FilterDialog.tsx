import { useState, type ReactNode } from 'react';
import { Button } from '../button/Button';
import { Dialog, DialogActions } from '../dialog/Dialog';
import { FilterFields, type FilterSet } from './FilterFields';
import type { FilterValues } from './use-list';

interface Props {
  filterSet: FilterSet;
  applied: FilterValues;
  onApply: (values: FilterValues) => void;
  onClose: () => void;
}

/** A list's filters on a phone. */
export default function FilterDialog({ filterSet, applied, onApply, onClose }: Props): ReactNode {
  const [draft, setDraft] = useState(applied);
  return (
    <Dialog title="Filters" fullOnPhone onClose={onClose}>
      <FilterFields {...filterSet} draft={draft} onChange={setDraft} />
      <DialogActions>
        <Button onClick={() => onApply({})}>Reset filters</Button>
        <Button type="primary" onClick={() => onApply(draft)}>
          Apply
        </Button>
      </DialogActions>
    </Dialog>
  );
}
