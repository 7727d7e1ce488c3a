import { useSearchParams } from '@vetportal/module-kit/router';

/** The page number of one of the dashboard's three lists, stored in the URL parameter `name`. */
export function usePage(name: string): [number, (page: number) => void] {
  const [searchParams, setSearchParams] = useSearchParams();
  const setPage = (page: number) => {
    const next = new URLSearchParams(searchParams);
    if (page > 1) next.set(name, String(page));
    else next.delete(name);
    setSearchParams(next, { replace: true });
  };
  return [Number(/^[1-9]\d{0,5}$/.exec(searchParams.get(name) ?? '')?.[0] ?? 1), setPage];
}
