import type { Audience } from '@vetportal/contract/audience';
import { destinationOf, type PageDestination } from '@vetportal/contract/destination';
import type { Release } from '@vetportal/contract/manifest';
import { linksFor } from '../bar/links';

/**
 * The pages that the user is likely to open next. For a visitor that is the login page, and from
 * there a vet's home. For others it is the top bar's first link, and its first to another module.
 */
export function likelyNext(
  releases: readonly Release[],
  audience: Audience,
  here: PageDestination,
): PageDestination[] {
  const pageAt = (pathname: string, who: Audience) => {
    const there = destinationOf(releases, { pathname, search: '', hash: '' }, who);
    return there.kind === 'page' && there.route !== here.route ? [there] : [];
  };
  const ahead =
    audience === 'visitor'
      ? [...pageAt('/login', 'visitor'), ...pageAt('/', 'vet')].slice(0, 1)
      : linksFor(releases, audience).bar.flatMap(({ path }) => pageAt(path, audience));
  const elsewhere = ahead.find(({ release }) => release !== here.release);
  return ahead.filter((page, index) => index === 0 || page === elsewhere);
}
