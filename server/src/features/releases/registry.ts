import { text } from 'node:stream/consumers';
import type { Manifest, Registry, RegistryEntry, Release } from '@vetportal/contract/manifest';
import { and, desc, eq, or, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { NotFoundError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { readAsset } from './assets';
import { toOfflineAssets, type OfflineAssets } from './offline-assets';
import type { Rollout } from './rollout';
import { loadRollouts, loadModuleStates, type ModuleState } from './store';
import { releases } from './tables';

interface RegistrySnapshot {
  /** The live shell's HTML. */
  page: string;
  /** Its service worker's script. A shell from before there was one has none. */
  serviceWorker?: string;
  registry: Registry;
  offlineAssets: OfflineAssets[];
}

/** Returns the page and registry for a browser, given its trial cookie if it has one. */
export type RegistryReader = (trials?: string) => Promise<RegistrySnapshot>;

/** Queries the rollouts on every call, so that every process serves a release immediately. */
export function createRegistryReader(platform: Platform): RegistryReader {
  let cache: { key: string; snapshot: RegistrySnapshot } | undefined;
  return async (trials) => {
    const rollouts = await loadRollouts(platform.db);
    const key = JSON.stringify(rollouts);
    if (cache?.key !== key) cache = { key, snapshot: await loadSnapshot(platform, rollouts) };
    const { snapshot } = cache;
    if (!trials) return snapshot;
    return { ...snapshot, registry: await withTrials(platform.db, snapshot.registry, trials) };
  };
}

async function loadSnapshot(
  { db, storage }: Platform,
  rollouts: Rollout[],
): Promise<RegistrySnapshot> {
  const states = await loadModuleStates(db, rollouts);
  const shell = states.find(({ live }) => live?.kind === 'shell')?.live;
  if (!shell) throw new NotFoundError('No shell has been published.');
  const inUse = states.filter(({ live, staged }) => (live ?? staged)?.kind === 'module');
  const readText = async (file: string) => text(await readAsset(storage, shell.name, file));
  const workerFile = Object.keys(shell.files).find((file) => file.startsWith('service-worker.'));
  return {
    page: await readText(shell.entry),
    serviceWorker: workerFile && (await readText(workerFile)),
    registry: { shell: shell.version, entries: inUse.map(toRegistryEntry) },
    offlineAssets: states
      .flatMap(({ live, staged }) => [live ?? [], staged ?? []].flat())
      .flatMap(toOfflineAssets),
  };
}

function toRegistryEntry({ rollout, live, previous, staged }: ModuleState): RegistryEntry {
  return {
    live: live && toBrowserRelease(live),
    // Two builds of one version share a container name, so one page cannot load both.
    previous:
      previous && previous.container !== live?.container ? toBrowserRelease(previous) : undefined,
    staged: staged && { release: toBrowserRelease(staged), percent: rollout.percent },
  };
}

/** Replaces the registry's releases with the versions that the trial cookie asks for. */
async function withTrials(db: Db, registry: Registry, trials: string): Promise<Registry> {
  const conditions = [...trials.matchAll(/([\w-]+)@([\w.+-]+)/g)]
    .slice(0, 20)
    .map(([, name = '', version = '']) =>
      and(
        eq(releases.module, name),
        or(
          eq(releases.version, version),
          sql`split_part(${releases.version}, '+', 1) = ${version}`,
        ),
      ),
    );
  if (conditions.length === 0) return registry;
  const rows = await db
    .select()
    .from(releases)
    .where(or(...conditions))
    .orderBy(desc(releases.id));

  const entries = registry.entries.map((entry) => {
    const trialRelease = rows.find(
      ({ module }) => module === (entry.live ?? entry.staged?.release)?.name,
    );
    // No `previous` to fall back to, so that a failure of the trial version is visible.
    return trialRelease ? { live: toBrowserRelease(trialRelease.manifest), onTrial: true } : entry;
  });
  return { ...registry, entries };
}

function toBrowserRelease(manifest: Manifest): Release {
  const { name, version, host, container, entry, routes, links, dialogs, noFallback, extensions } =
    manifest;
  const needed = new Set([
    entry,
    ...[...routes, ...(extensions ?? [])].flatMap((each) => each.preload ?? []),
  ]);
  const files = Object.fromEntries(
    Object.entries(manifest.files).filter(([file]) => needed.has(file)),
  );
  return {
    name,
    version,
    host,
    container,
    entry,
    routes,
    links,
    dialogs,
    noFallback,
    extensions,
    files,
  };
}
