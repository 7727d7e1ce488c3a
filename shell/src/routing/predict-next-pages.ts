import type { Audience } from '@vetportal/contract/audience';
import { resolveDestination, type PageDestination } from '@vetportal/contract/destination';
import type { Release } from '@vetportal/contract/manifest';
import type { Permission } from '@vetportal/contract/permissions';
import { getNavLinks } from '../bar/links';

/**
 * The pages that the user is likely to open next. For a visitor that is the login page, and from
 * there a vet's home. For others it is the top bar's first link, and its first to another module.
 */
export function predictNextPages(
  releases: readonly Release[],
  audience: Audience,
  currentPage: PageDestination,
  permissions?: readonly Permission[],
): PageDestination[] {
  const resolvePage = (pathname: string, pageAudience: Audience) => {
    const destination = resolveDestination(
      releases,
      { pathname, search: '', hash: '' },
      pageAudience,
    );
    return destination.kind === 'page' && destination.route !== currentPage.route
      ? [destination]
      : [];
  };
  const candidates =
    audience === 'visitor'
      ? [...resolvePage('/login', 'visitor'), ...resolvePage('/', 'vet')].slice(0, 1)
      : getNavLinks(releases, audience, permissions).bar.flatMap(({ path }) =>
          // A login starts at home, so its files are in the cache already.
          path === '/' ? [] : resolvePage(path, audience),
        );
  const firstInOtherModule = candidates.find(({ release }) => release !== currentPage.release);
  return candidates.filter((page, index) => index === 0 || page === firstInOtherModule);
}
