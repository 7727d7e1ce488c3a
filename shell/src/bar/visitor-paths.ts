import type { HostLocation } from '@vetportal/contract/host';
import { matchRoutes, type Release } from '@vetportal/contract/manifest';
import { readNext, withNext } from '@vetportal/contract/portal-path';

export interface VisitorPaths {
  loginPath: string;
  signUpPath: string;
}

/** Where Login and Sign Up lead. Both return to a preview page, and keep any other page's `next`. */
export function getVisitorPaths(
  releases: Release[],
  { pathname, search }: HostLocation,
): VisitorPaths {
  const isPreview = matchRoutes(releases, pathname).some(({ route }) => route.preview);
  const next = isPreview ? pathname + search : readNext(search);
  return { loginPath: withNext('/login', next), signUpPath: withNext('/signup', next) };
}
