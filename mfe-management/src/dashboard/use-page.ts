import { useSearchParams } from '@vetportal/module-kit/router';
import { useUpdateSearchParams } from '@vetportal/shared-ui/list';

/** The page number of one of the dashboard's three lists, stored in the URL parameter `name`. */
export function usePage(name: string): [number, (page: number) => void] {
  const [searchParams] = useSearchParams();
  const updateSearchParams = useUpdateSearchParams();
  const setPage = (page: number) => {
    updateSearchParams({ [name]: page > 1 ? [String(page)] : [] }, { replace: true });
  };
  return [Number(/^[1-9]\d{0,5}$/.exec(searchParams.get(name) ?? '')?.[0] ?? 1), setPage];
}
