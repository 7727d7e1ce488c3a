import { render } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import type { Call } from '@vetportal/contract/call';
import type { Alert, Host, HostLocation, HostRequest, Theme } from '@vetportal/contract/host';
import { Route, Routes } from '@vetportal/module-kit/router';
import { useMemo, useState, type ReactNode } from 'react';
import { HostProvider } from '../HostProvider';

interface Options {
  /** The initial URL, and the route's pattern if it has `:name` parameters. */
  at?: string;
  path?: string;
  /** Each call's mock response: a value, or a function that may throw `createRequestError(...)`. */
  answers?: [Call, unknown][];
  /** Replaces parts of the host, such as `login`. */
  host?: Partial<Host>;
}

/** What `renderInHost` returns: a user to act as, and a record of what the page did. */
export interface Rendered {
  user: UserEvent;
  alerts: Alert[];
  requests: HostRequest[];
  /** The current path and query string. */
  address: () => string;
}

/** An API error, as the shell's `request` rejects with. */
export function refusal(
  status: number,
  message: string,
  fields?: Record<string, string>,
  code?: string,
): Error {
  return Object.assign(new Error(message), { status, fields, code });
}

/** Renders a page inside a mock shell, logged in as a vet. */
export function renderInHost(screen: ReactNode, options: Options = {}): Rendered {
  const { at = '/', path = '*', answers = [] } = options;
  const alerts: Alert[] = [];
  const requests: HostRequest[] = [];
  const visited = [locationOf(at)];
  const done = () => Promise.resolve();

  const services = {
    theme: {} as Theme,
    login: {
      audience: 'vet',
      account: { id: 1, email: 'vet@example.org', name: 'Test Vet' },
      country: 'India',
      expired: false,
    },
    block: () => () => undefined,
    alert: (alert) => alerts.push(alert),
    upload: (file) => Promise.resolve(`upload:${file.name}`),
    logIn: done,
    logOut: done,
    refreshLogin: done,
    async request(request) {
      requests.push(request);
      const [, answer] = answers.find(([call]) => serves(call, request)) ?? [];
      if (answer === undefined) throw refusal(404, `The test gives no answer for ${request.url}`);
      return typeof answer === 'function' ? await (answer as Host['request'])(request) : answer;
    },
  } satisfies Partial<Host>;

  function StandIn(): ReactNode {
    const [location, setLocation] = useState(() => locationOf(at));
    const navigate = useMemo<Host['navigate']>(
      () => (to, how) => {
        const next = typeof to === 'number' ? visited.at(to - 1) : locationOf(to, how?.state);
        if (!next) return;
        visited.push(next);
        setLocation(next);
      },
      [],
    );
    return (
      <HostProvider host={{ ...services, location, navigate, ...options.host }} owner={services}>
        <Routes>
          <Route path={path} element={screen} />
        </Routes>
      </HostProvider>
    );
  }

  render(<StandIn />);
  const address = () => `${visited.at(-1)?.pathname}${visited.at(-1)?.search}`;
  return { user: userEvent.setup(), alerts, requests, address };
}

function locationOf(address: string, state: unknown = null): HostLocation {
  const { pathname, search, hash } = new URL(address, 'http://localhost');
  return { pathname, search, hash, state, key: address };
}

function serves({ method, path }: Call, request: HostRequest): boolean {
  const pattern = new RegExp(`^${path.replace(/:\w+/g, '[^/]+')}(\\?|$)`);
  return method === request.method && pattern.test(request.url);
}
