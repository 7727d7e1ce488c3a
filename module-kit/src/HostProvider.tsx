import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { Host } from '@vetportal/contract/host';
import { Router } from '@vetportal/module-kit/router';
import { useEffect, useMemo, type ComponentProps, type ReactNode } from 'react';
import { isRequestError } from './api';
import { HostContext } from './host';

type Navigator = ComponentProps<typeof Router>['navigator'];

interface Props {
  host: Host;
  /** Identifies the query cache. It outlives a mount, so returning to a module is instant. */
  cacheKey: object;
  children: ReactNode;
}

/** Connects the hooks, the router and the query cache to the host. */
export function HostProvider({ host, cacheKey, children }: Props): ReactNode {
  const { navigate, location, login } = host;
  const navigator = useMemo(() => createNavigator(navigate), [navigate]);
  const accountId = login.account?.id;
  // Kept while mounted, as its queries keep it, even if a crash of the module's other part clears it.
  const queryClient = useMemo(() => getQueryClient(cacheKey, accountId), [cacheKey, accountId]);

  useEffect(() => {
    if (login.expired) return;
    void queryClient.refetchQueries({
      type: 'active',
      predicate: ({ state }) => state.status === 'error',
    });
  }, [queryClient, login.expired]);

  return (
    <HostContext value={host}>
      <QueryClientProvider client={queryClient}>
        <Router location={location} navigator={navigator}>
          {children}
        </Router>
      </QueryClientProvider>
    </HostContext>
  );
}

function createNavigator(navigate: Host['navigate']): Navigator {
  const createHref: Navigator['createHref'] = (to) =>
    typeof to === 'string'
      ? to
      : [to.pathname, to.search === '?' ? '' : to.search, to.hash].join('');
  return {
    createHref,
    go: navigate,
    push: (to, state: unknown) => {
      navigate(createHref(to), { state });
    },
    replace: (to, state: unknown) => {
      navigate(createHref(to), { state, replace: true });
    },
  };
}

const queryClients = new WeakMap<object, { accountId?: number; client: QueryClient }>();

/** Discards a module's cached responses. */
export function clearQueryCache(cacheKey: object): void {
  queryClients.delete(cacheKey);
}

/** Replaces the cache when the account changes, so that no account sees another's data. */
function getQueryClient(cacheKey: object, accountId?: number): QueryClient {
  const cached = queryClients.get(cacheKey);
  if (cached && cached.accountId === accountId) return cached.client;
  const client = new QueryClient({
    defaultOptions: {
      // `always`, so that being offline shows an error with a retry instead of an endless wait.
      mutations: { networkMode: 'always' },
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        // A page that was left open must show changes made in the meantime.
        refetchOnWindowFocus: true,
        retry: (failures, error) => failures < 1 && isRequestError(error) && error.status === 0,
      },
    },
  });
  queryClients.set(cacheKey, { accountId, client });
  return client;
}
