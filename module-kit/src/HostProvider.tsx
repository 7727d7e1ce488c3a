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
  owner: object;
  children: ReactNode;
}

/** Connects the hooks, the router and the query cache to the host. */
export function HostProvider({ host, owner, children }: Props): ReactNode {
  const { navigate, location, login } = host;
  const navigator = useMemo(() => navigatorFor(navigate), [navigate]);
  const cache = cacheFor(owner, login.account?.id);

  useEffect(() => {
    if (login.expired) return;
    void cache.refetchQueries({
      type: 'active',
      predicate: ({ state }) => state.status === 'error',
    });
  }, [cache, login.expired]);

  return (
    <HostContext value={host}>
      <QueryClientProvider client={cache}>
        <Router location={location} navigator={navigator}>
          {children}
        </Router>
      </QueryClientProvider>
    </HostContext>
  );
}

function navigatorFor(navigate: Host['navigate']): Navigator {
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

const caches = new WeakMap<object, { accountId?: number; client: QueryClient }>();

/** Discards a module's cached responses. */
export function forgetAnswers(owner: object): void {
  caches.delete(owner);
}

/** Replaces the cache when the account changes, so that no account sees another's data. */
function cacheFor(owner: object, accountId?: number): QueryClient {
  const kept = caches.get(owner);
  if (kept && kept.accountId === accountId) return kept.client;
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
  caches.set(owner, { accountId, client });
  return client;
}
