import { useLocation, useSearchParams } from '@vetportal/module-kit/router';

/** New values by parameter name. An empty list or an empty text removes the parameter. */
type Changes = Partial<Record<string, string[]>>;
type UpdateSearchParams = (
  changes: Changes,
  options?: { replace?: boolean; state?: unknown },
) => void;

/** Returns a function that changes some of the URL's parameters and keeps the others. */
export function useUpdateSearchParams(): UpdateSearchParams {
  const { pathname } = useLocation();
  const [, setSearchParams] = useSearchParams();
  return (changes, options) => {
    // A slow phone renders a navigation late. A timer or a tap that comes first must not undo it,
    // so this starts from the browser's address, not from the rendered one.
    if (window.location.pathname !== pathname) return;
    const next = new URLSearchParams(window.location.search);
    for (const [name, values = []] of Object.entries(changes)) {
      next.delete(name);
      for (const value of values.filter(Boolean)) next.append(name, value);
    }
    setSearchParams(next, options);
  };
}
