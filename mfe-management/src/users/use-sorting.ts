import { sortableUserFields, type SortableUserField } from '@vetportal/contract/management';
import { useSearchParams } from '@vetportal/module-kit/router';
import { useUpdateSearchParams } from '@vetportal/shared-ui/list';

export interface Sorting<Field extends string = SortableUserField> {
  field?: Field;
  descending: boolean;
  /** Sorts by `field`, or reverses the order if already sorted by it. */
  sortBy: (field: Field) => void;
}

/** The table's order, stored in the URL as `sort=email` or `sort=-email`. */
export function useSortingBy<Field extends string>(fields: readonly Field[]): Sorting<Field> {
  const [searchParams] = useSearchParams();
  const updateSearchParams = useUpdateSearchParams();
  const sort = searchParams.get('sort') ?? '';
  const field = fields.find((each) => each === sort.replace(/^-/, ''));
  return {
    field,
    descending: Boolean(field) && sort.startsWith('-'),
    sortBy(next) {
      updateSearchParams({ sort: [sort === next ? `-${next}` : next], page: [] });
    },
  };
}

export const useSorting = (): Sorting => useSortingBy(sortableUserFields);
