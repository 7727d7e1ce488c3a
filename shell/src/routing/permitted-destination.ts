import { resolveDestination, type Destination } from '@vetportal/contract/destination';
import type { Host } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { getNavLinks } from '../bar/links';
import { isPermitted } from './is-permitted';

/**
 * Routes the current URL. An admin who may not open the home page goes to their first link instead,
 * and so does one who has no permission yet, whichever page they asked for.
 */
export function resolvePermittedDestination(
  releases: readonly Release[],
  { location, login, permissions }: Pick<Host, 'location' | 'login' | 'permissions'>,
): Destination {
  const destination = resolveDestination(releases, location, login.audience);
  if (destination.kind !== 'page' || isPermitted(destination.route, login.audience, permissions)) {
    return destination;
  }
  const { bar, account } = getNavLinks(releases, login.audience, permissions);
  const candidates = permissions?.length ? [...bar, ...account] : account;
  const first = candidates.find(({ path }) => path !== location.pathname);
  const hasNoHome = location.pathname === '/' || !permissions?.length;
  return first && hasNoHome ? { kind: 'redirect', to: first.path } : { kind: 'no-data' };
}
