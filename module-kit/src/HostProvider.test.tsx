import { useQueryClient } from '@tanstack/react-query';
import { renderHook } from '@testing-library/react';
import { clearQueryCache, HostProvider } from './HostProvider';

test("a crash gives a module's next mount a new cache, but leaves what is on screen its own", () => {
  const cacheKey = {};
  const host = { location: { pathname: '/' }, login: { account: { id: 1 } } };
  const wrapper = ({ children }) => <HostProvider {...{ host, cacheKey }}>{children}</HostProvider>;
  const mount = () => renderHook(() => useQueryClient(), { wrapper });
  const page = mount();
  const client = page.result.current;

  clearQueryCache(cacheKey);
  page.rerender();
  expect(page.result.current).toBe(client);
  expect(mount().result.current).not.toBe(client);
});
