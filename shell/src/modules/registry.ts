import { registryElementId, type Registry, type RegistryEntry } from '@vetportal/contract/manifest';
import type { readRegistry } from '@vetportal/contract/releases';
import { send } from '../api/request';

const url: typeof readRegistry.path = '/api/releases/registry/';
const freshForMs = 60_000;

const element = document.getElementById(registryElementId);

/** The registry embedded in this page. A development server leaves the shell's version empty. */
export const registryInPage: Registry = {
  shell: element?.dataset.shell ?? '',
  entries: JSON.parse(element?.textContent ?? '[]') as RegistryEntry[],
};

let newest = registryInPage;
let askedAt = Date.now();

export function newestRegistry(): Registry {
  return newest;
}

/** Fetches the latest registry. If that fails, the tab keeps the one it has. */
export async function refreshRegistry({ onlyIfStale = false } = {}): Promise<void> {
  if (!registryInPage.shell || (onlyIfStale && Date.now() - askedAt < freshForMs)) return;
  askedAt = Date.now();
  const answer = (await send({ method: 'GET', url }, null).catch(() => null)) as Registry | null;
  // A Wi-Fi captive portal responds to every request, so check that this is a registry.
  if (answer?.shell && JSON.stringify(answer) !== JSON.stringify(newest)) newest = answer;
}

/** Whether `next` needs a full page load: it has a new shell, or a rebuild of a version in use. */
export function needsPageLoad(present: Registry, next: Registry): boolean {
  const releasesIn = ({ entries }: Registry) =>
    entries.flatMap(({ live, previous, staged }) => [live, previous, staged?.release]);
  const entryOf = new Map(
    releasesIn(present).map((release) => [release?.container, release?.entry]),
  );
  return (
    next.shell !== present.shell ||
    releasesIn(next).some(
      (release) => release && (entryOf.get(release.container) ?? release.entry) !== release.entry,
    )
  );
}
