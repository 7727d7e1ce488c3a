import { userFields, type UserField } from '@vetportal/contract/management';
import { useSearchParams } from '@vetportal/module-kit/router';

export interface Sorting {
  field?: UserField;
  descending: boolean;
  /** Sorts by `field`, or reverses the order if already sorted by it. */
  sortBy: (field: UserField) => void;
}

/** The table's order, stored in the URL as `sort=email` or `sort=-email`. */
export function useSorting(): Sorting {
  const [address, setAddress] = useSearchParams();
  const sort = address.get('sort') ?? '';
  const field = userFields.find((each) => each === sort.replace(/^-/, ''));
  return {
    field,
    descending: Boolean(field) && sort.startsWith('-'),
    sortBy(next) {
      const changed = new URLSearchParams(address);
      changed.set('sort', sort === next ? `-${next}` : next);
      changed.delete('page');
      setAddress(changed);
    },
  };
}
