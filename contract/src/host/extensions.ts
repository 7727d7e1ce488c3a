import type { Audience } from './audience';
import type { PageDestination } from './destination';
import type { SlotId } from './host';
import type { ManifestExtension, ManifestRoute, Release } from './manifest';

/** An extension, with the release that it comes from. */
export interface ReleasedExtension {
  release: Release;
  extension: ManifestExtension;
}

/** A slot's extensions for an audience, in order. One written for another version is left out. */
export function findExtensions(
  releases: readonly Release[],
  slot: SlotId,
  audience: Audience,
): ReleasedExtension[] {
  return releases
    .flatMap((release) => (release.extensions ?? []).map((extension) => ({ release, extension })))
    .filter(
      ({ extension }) =>
        extension.slot === slot.name &&
        extension.slotVersion === slot.version &&
        extension.audience.includes(audience),
    )
    .sort((a, b) => a.extension.order - b.extension.order);
}

/** The extensions that a page shows as soon as it opens. */
export function findPreloadedExtensions(
  releases: readonly Release[],
  { route }: PageDestination,
  audience: Audience,
): ReleasedExtension[] {
  return (route.preloadSlots ?? []).flatMap((slot) => findExtensions(releases, slot, audience));
}

/** The route, with the first calls of these extensions added to its own. */
export function withExtensionReads(
  route: ManifestRoute,
  extensions: readonly ReleasedExtension[],
): ManifestRoute {
  const readers = [route, ...extensions.map(({ extension }) => extension)];
  return { ...route, reads: readers.flatMap(({ reads = [] }) => reads) };
}
