import { text } from 'node:stream/consumers';
import type { Manifest, RegistryEntry, Release } from '@vetportal/contract/manifest';
import { inArray } from 'drizzle-orm';
import type { Platform } from '../../platform/platform';
import { readAsset } from './assets';
import { modules, releases } from './tables';

export interface Registry {
  /** The live shell's HTML, or undefined before one is published. */
  page?: string;
  entries: RegistryEntry[];
}

/** Asks the database each time, so that a release shows at once on every process. */
export function registryReader(platform: Platform): () => Promise<Registry> {
  let last: { key: string; registry: Registry } | undefined;
  return async () => {
    const pointers = await platform.db.select().from(modules).orderBy(modules.name);
    const key = JSON.stringify(pointers);
    if (last?.key !== key) last = { key, registry: await assemble(platform, pointers) };
    return last.registry;
  };
}

async function assemble(
  { db, storage }: Platform,
  pointers: (typeof modules.$inferSelect)[],
): Promise<Registry> {
  const ids = pointers.flatMap(({ liveId, previousId }) => [liveId, previousId ?? liveId]);
  const rows = await db.select().from(releases).where(inArray(releases.id, ids));
  const manifestOf = (id: number | null) => rows.find((row) => row.id === id)?.manifest;

  const registry: Registry = { entries: [] };
  for (const { liveId, previousId } of pointers) {
    const [live, previous] = [manifestOf(liveId), manifestOf(previousId)];
    if (live?.kind === 'shell') {
      registry.page = await text(await readAsset(storage, live.name, live.entry));
    } else if (live) {
      // Two builds of one version share a container name, so one page cannot load both.
      const fallback =
        previous && previous.container !== live.container ? forBrowser(previous) : undefined;
      registry.entries.push({ live: forBrowser(live), previous: fallback });
    }
  }
  return registry;
}

function forBrowser(manifest: Manifest): Release {
  const { name, version, host, container, entry, routes, links, dialogs } = manifest;
  const needed = new Set([entry, ...routes.flatMap((route) => route.preload ?? [])]);
  const files = Object.fromEntries(
    Object.entries(manifest.files).filter(([file]) => needed.has(file)),
  );
  return { name, version, host, container, entry, routes, links, dialogs, files };
}
