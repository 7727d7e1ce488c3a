import { registryElementId, type Registry, type RegistryEntry } from '@vetportal/contract/manifest';
import type { readRegistry } from '@vetportal/contract/releases';
import { sendRequest } from '../api/request';

const url: typeof readRegistry.path = '/api/releases/registry/';
const maxAgeMs = 60_000;

const element = document.getElementById(registryElementId);

/** The registry embedded in this page. A development server leaves the shell's version empty. */
export const embeddedRegistry: Registry = {
  shell: element?.dataset.shell ?? '',
  entries: JSON.parse(element?.textContent ?? '[]') as RegistryEntry[],
};

let latestRegistry = embeddedRegistry;
let lastFetchTime = Date.now();

export function getLatestRegistry(): Registry {
  return latestRegistry;
}

/** Fetches the latest registry. If that fails, the tab keeps the one it has. */
export async function refreshRegistry({ onlyIfStale = false } = {}): Promise<void> {
  if (!embeddedRegistry.shell || (onlyIfStale && Date.now() - lastFetchTime < maxAgeMs)) return;
  lastFetchTime = Date.now();
  const response = (await sendRequest({ method: 'GET', url }, null).catch(
    () => null,
  )) as Registry | null;
  // A Wi-Fi captive portal responds to every request, so check that this is a registry.
  if (response?.shell && JSON.stringify(response) !== JSON.stringify(latestRegistry))
    latestRegistry = response;
}

/** Whether `next` needs a full page load: it has a new shell, or a rebuild of a version in use. */
export function needsPageLoad(current: Registry, next: Registry): boolean {
  const getAllReleases = ({ entries }: Registry) =>
    entries.flatMap(({ live, previous, staged }) => [live, previous, staged?.release]);
  const entriesByContainer = new Map(
    getAllReleases(current).map((release) => [release?.container, release?.entry]),
  );
  return (
    next.shell !== current.shell ||
    getAllReleases(next).some(
      (release) =>
        release && (entriesByContainer.get(release.container) ?? release.entry) !== release.entry,
    )
  );
}
