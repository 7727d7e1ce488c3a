import type { Audience } from './audience';
import type { HostLocation } from './host';
import { matchRoutes, type ManifestRoute, type Release } from './manifest';

/** A module's page. */
export interface PageDestination {
  kind: 'page';
  release: Release;
  route: ManifestRoute;
}

/** The result of routing a URL: a page, a redirect, or the "No data" notice. */
export type Destination = PageDestination | { kind: 'redirect'; to: string } | { kind: 'no-data' };

/** The login page's address, from which a login goes on to `next`. */
export const getLoginPath = (next: string): string => `/login?next=${encodeURIComponent(next)}`;

/** Routes a URL for one audience. */
export function resolveDestination(
  releases: readonly Release[],
  { pathname, search, hash }: Pick<HostLocation, 'pathname' | 'search' | 'hash'>,
  audience: Audience,
): Destination {
  const matches = matchRoutes(releases, pathname);
  const match = matches.find(({ route }) => route.audience.includes(audience));
  if (match?.route.redirect) return { kind: 'redirect', to: match.route.redirect + search };
  if (match) return { kind: 'page', ...match };

  // The redirects below lead to `/` and `/login`, so redirecting from those would loop.
  if (/^\/(login\/?)?$/i.test(pathname)) return { kind: 'no-data' };
  if (matches.length === 0) return { kind: 'redirect', to: '/' };
  if (audience !== 'visitor') return { kind: 'no-data' };
  return { kind: 'redirect', to: getLoginPath(pathname + search + hash) };
}
