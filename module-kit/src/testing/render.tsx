import { render } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import type { Call } from '@vetportal/contract/call';
import type { Alert, Host, HostLocation, HostRequest, Theme } from '@vetportal/contract/host';
import { countries } from '@vetportal/contract/countries';
import { moduleDataPath } from '@vetportal/contract/module-data';
import { permissions } from '@vetportal/contract/permissions';
import { Route, Routes } from '@vetportal/module-kit/router';
import { useMemo, useState, type ReactNode } from 'react';
import { HostProvider } from '../HostProvider';
import { createMockData, type MockData } from './mock-data';
import { createMockSlots, type MockExtension } from './mock-slots';

interface RenderOptions {
  /** The initial URL, and the route's pattern if it has `:name` parameters. */
  initialUrl?: string;
  path?: string;
  /** Each call's mock response: a value, or a function that may throw `createRequestError(...)`. */
  answers?: [Call, unknown][];
  /** The module's settings and collections, with what they contain. The data hooks then work. */
  data?: MockData[];
  /** What fills the page's slots. Without it they are empty. */
  extensions?: MockExtension[];
  /** Replaces parts of the host, such as `login`. */
  host?: Partial<Host>;
}

/** What `renderInHost` returns: a user to act as, and a record of what the page did. */
export interface RenderResult {
  user: UserEvent;
  alerts: Alert[];
  requests: HostRequest[];
  /** The current path and query string. */
  getUrl: () => string;
}

/** An API error, as the shell's `request` rejects with. */
export function createRequestError(
  status: number,
  message: string,
  fields?: Record<string, string>,
  code?: string,
): Error {
  return Object.assign(new Error(message), { status, fields, code });
}

/** Renders a page inside a mock shell, logged in as a vet. */
export function renderInHost(screen: ReactNode, options: RenderOptions = {}): RenderResult {
  const { initialUrl = '/', path = '*', answers = [] } = options;
  const alerts: Alert[] = [];
  const requests: HostRequest[] = [];
  const locations = [toLocation(initialUrl)];
  const resolveNothing = () => Promise.resolve();

  const services = {
    theme: {} as Theme,
    login: {
      audience: 'vet',
      account: { id: 1, email: 'vet@example.org', name: 'Test Vet' },
      country: 'India',
      expired: false,
      adminCountries: countries,
    },
    // So that a test of an admin's page sees all of it, unless the test gives fewer.
    permissions,
    slots: createMockSlots(options.extensions ?? []),
    block: () => () => undefined,
    alert: (alert) => alerts.push(alert),
    upload: (file) => Promise.resolve(`upload:${file.name}`),
    logIn: resolveNothing,
    logOut: resolveNothing,
    refreshLogin: resolveNothing,
    async request(request): Promise<unknown> {
      requests.push(request);
      const [, response] = answers.find(([call]) => matchesRequest(call, request)) ?? [];
      if (response === undefined && options.data && request.url.startsWith(moduleDataPath))
        return answerWithData(request);
      if (response === undefined)
        throw createRequestError(404, `The test gives no answer for ${request.url}`);
      return typeof response === 'function'
        ? await (response as Host['request'])(request)
        : response;
    },
  } satisfies Partial<Host>;
  const answerWithData = createMockData(options.data ?? [], { ...services, ...options.host });

  function MockShell(): ReactNode {
    const [location, setLocation] = useState(() => toLocation(initialUrl));
    const navigate = useMemo<Host['navigate']>(
      () => (to, navigateOptions) => {
        const next =
          typeof to === 'number' ? locations.at(to - 1) : toLocation(to, navigateOptions?.state);
        if (!next) return;
        locations.push(next);
        setBrowserAddress(next);
        setLocation(next);
      },
      [],
    );
    return (
      <HostProvider host={{ ...services, location, navigate, ...options.host }} cacheKey={services}>
        <Routes>
          <Route path={path} element={screen} />
        </Routes>
      </HostProvider>
    );
  }

  setBrowserAddress(options.host?.location ?? toLocation(initialUrl));
  render(<MockShell />);
  const getUrl = () => `${locations.at(-1)?.pathname}${locations.at(-1)?.search}`;
  return { user: userEvent.setup(), alerts, requests, getUrl };
}

/** As in the real shell, the browser's address changes before the page renders again. */
function setBrowserAddress({ pathname, search, hash }: HostLocation): void {
  history.replaceState(null, '', pathname + search + hash);
}

function toLocation(url: string, state: unknown = null): HostLocation {
  const { pathname, search, hash } = new URL(url, 'http://localhost');
  return { pathname, search, hash, state, key: url };
}

function matchesRequest({ method, path }: Call, request: HostRequest): boolean {
  const pattern = new RegExp(`^${path.replace(/:\w+/g, '[^/]+')}(\\?|$)`);
  return method === request.method && pattern.test(request.url);
}
