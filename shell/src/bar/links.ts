import type { Audience } from '@vetportal/contract/audience';
import type { ManifestLink, Release } from '@vetportal/contract/manifest';

export type Links = Record<ManifestLink['place'], ManifestLink[]>;

/** The modules' links for this audience, sorted, and grouped by place. */
export function linksFor(releases: readonly Release[], audience: Audience): Links {
  const links = releases
    .flatMap((release) => release.links)
    .filter((link) => link.audience.includes(audience))
    .sort((a, b) => a.order - b.order);
  const at = (place: ManifestLink['place']) => links.filter((link) => link.place === place);
  return { bar: at('bar'), account: at('account'), footer: at('footer') };
}
