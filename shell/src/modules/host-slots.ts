import type { Audience } from '@vetportal/contract/audience';
import { findExtensions, type ReleasedExtension } from '@vetportal/contract/extensions';
import type { HostSlots } from '@vetportal/contract/host';
import {
  chooseReleases,
  getReleaseCandidates,
  type RegistryEntry,
} from '@vetportal/contract/manifest';
import type { Permission } from '@vetportal/contract/permissions';
import { isPermitted } from '../routing/is-permitted';
import { mountExtension } from './mount-extension';

interface Viewer {
  bucket: number;
  audience: Audience;
  permissions?: readonly Permission[];
}

const getExtensionId = ({ release, extension }: ReleasedExtension) =>
  `${release.name}.${extension.name}`;

/** The slots as one user sees them: each module's extensions come from the release that they get. */
export function createHostSlots(
  entries: readonly RegistryEntry[],
  { bucket, audience, permissions }: Viewer,
): HostSlots {
  const releases = chooseReleases(entries, bucket);
  const withFallbacks = entries.flatMap((entry) => getReleaseCandidates(entry, bucket));
  const isOffered = ({ extension }: ReleasedExtension) =>
    isPermitted(extension, audience, permissions);

  return {
    list: (slot) =>
      findExtensions(releases, slot, audience)
        .filter(isOffered)
        .map((each) => ({
          id: getExtensionId(each),
          slot,
          version: each.release.version,
          label: each.extension.label,
          height: each.extension.height,
        })),
    mount({ id, slot }, element, options) {
      const candidates = withFallbacks
        .flatMap((release) => findExtensions([release], slot, audience))
        .filter((each) => getExtensionId(each) === id && isOffered(each));
      return mountExtension(candidates, element, options);
    },
  };
}
