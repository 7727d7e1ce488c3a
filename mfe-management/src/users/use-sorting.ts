import { sortableUserFields, type SortableUserField } from '@vetportal/contract/management';
import { useSearchParams } from '@vetportal/module-kit/router';

export interface Sorting<Field extends string = SortableUserField> {
  field?: Field;
  descending: boolean;
  /** Sorts by `field`, or reverses the order if already sorted by it. */
  sortBy: (field: Field) => void;
}

/** The table's order, stored in the URL as `sort=email` or `sort=-email`. */
export function useSortingBy<Field extends string>(fields: readonly Field[]): Sorting<Field> {
  const [searchParams, setSearchParams] = useSearchParams();
  const sort = searchParams.get('sort') ?? '';
  const field = fields.find((each) => each === sort.replace(/^-/, ''));
  return {
    field,
    descending: Boolean(field) && sort.startsWith('-'),
    sortBy(next) {
      const changed = new URLSearchParams(searchParams);
      changed.set('sort', sort === next ? `-${next}` : next);
      changed.delete('page');
      setSearchParams(changed);
    },
  };
}

export const useSorting = (): Sorting => useSortingBy(sortableUserFields);
