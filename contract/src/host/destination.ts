import type { Audience } from './audience';
import type { HostLocation } from './host';
import { matchRoutes, type ManifestRoute, type Release } from './manifest';
import { readNext, withNext } from './portal-path';

/** A module's page. */
export interface PageDestination {
  kind: 'page';
  release: Release;
  route: ManifestRoute;
}

/** The result of routing a URL: a page, a redirect, or the "No data" notice. */
export type Destination =
  | PageDestination
  | { kind: 'redirect'; to: string }
  /** `nextStep` is where an unapproved vet goes, if approval would open this page. */
  | { kind: 'no-data'; nextStep?: string };

/** The main lists, which say "No data" to an unapproved vet instead of redirecting. */
const mainListPaths = /^\/(courses|learningContent|webinar|queries)\/*$/i;

/** Routes a URL for one audience. */
export function resolveDestination(
  releases: readonly Release[],
  { pathname, search, hash }: Pick<HostLocation, 'pathname' | 'search' | 'hash'>,
  audience: Audience,
): Destination {
  const isApproved = audience === 'vet' || audience === 'admin';
  const next = isApproved && pathname === '/' && readNext(search);
  if (next) return { kind: 'redirect', to: next };

  const matches = matchRoutes(releases, pathname);
  const match = matches.find(({ route }) => route.audience.includes(audience));
  if (match?.route.redirect) return { kind: 'redirect', to: match.route.redirect + search };
  if (match) return { kind: 'page', ...match };

  // The redirects below lead to `/` and `/login`, so redirecting from those would loop.
  if (/^\/(login\/?)?$/i.test(pathname)) return { kind: 'no-data' };
  if (matches.length === 0) return { kind: 'redirect', to: '/' };
  const path = pathname + search + hash;
  if (audience === 'visitor') return { kind: 'redirect', to: withNext('/login', path) };
  if (isApproved || !matches.some(({ route }) => route.audience.includes('vet')))
    return { kind: 'no-data' };
  // An unapproved vet's home page explains their next step, and stores `next`.
  const nextStep = withNext('/', path);
  return mainListPaths.test(pathname)
    ? { kind: 'no-data', nextStep }
    : { kind: 'redirect', to: nextStep };
}
