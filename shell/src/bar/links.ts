import type { Audience } from '@vetportal/contract/audience';
import type { ManifestLink, Release } from '@vetportal/contract/manifest';
import type { Permission } from '@vetportal/contract/permissions';
import { isPermitted } from '../routing/is-permitted';

export type NavLinks = Record<ManifestLink['place'], ManifestLink[]>;

/** The modules' links for this user, sorted, and grouped by place. */
export function getNavLinks(
  releases: readonly Release[],
  audience: Audience,
  permissions?: readonly Permission[],
  singleSignOn = false,
): NavLinks {
  const links = releases
    .flatMap((release) => release.links)
    .filter((link) => link.audience.includes(audience) && isPermitted(link, audience, permissions))
    .filter((link) => !(link.needsPassword && singleSignOn))
    .sort((a, b) => a.order - b.order);
  const filterByPlace = (place: ManifestLink['place']) =>
    links.filter((link) => link.place === place);
  return {
    bar: filterByPlace('bar'),
    account: filterByPlace('account'),
    footer: filterByPlace('footer'),
    search: filterByPlace('search'),
  };
}
