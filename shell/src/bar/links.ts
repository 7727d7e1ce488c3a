import type { Audience } from '@vetportal/contract/audience';
import type { ManifestLink, Release } from '@vetportal/contract/manifest';

export type NavLinks = Record<ManifestLink['place'], ManifestLink[]>;

/** The modules' links for this audience, sorted, and grouped by place. */
export function getNavLinks(releases: readonly Release[], audience: Audience): NavLinks {
  const links = releases
    .flatMap((release) => release.links)
    .filter((link) => link.audience.includes(audience))
    .sort((a, b) => a.order - b.order);
  const filterByPlace = (place: ManifestLink['place']) =>
    links.filter((link) => link.place === place);
  return {
    bar: filterByPlace('bar'),
    account: filterByPlace('account'),
    footer: filterByPlace('footer'),
  };
}
