import { text } from 'node:stream/consumers';
import type { Manifest, Registry, RegistryEntry, Release } from '@vetportal/contract/manifest';
import { and, desc, eq, or, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { NotFoundError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { readAsset } from './assets';
import type { Rollout } from './rollout';
import { readRollouts, readStandings, type Standing } from './store';
import { releases } from './tables';

interface Released {
  /** The live shell's HTML. */
  page: string;
  registry: Registry;
}

/** Returns the page and registry for a browser, given its trial cookie if it has one. */
export type RegistryReader = (trials?: string) => Promise<Released>;

/** Queries the rollouts on every call, so that every process serves a release immediately. */
export function registryReader(platform: Platform): RegistryReader {
  let last: { key: string; released: Released } | undefined;
  return async (trials) => {
    const rollouts = await readRollouts(platform.db);
    const key = JSON.stringify(rollouts);
    if (last?.key !== key) last = { key, released: await assemble(platform, rollouts) };
    const { page, registry } = last.released;
    return { page, registry: trials ? await withTrials(platform.db, registry, trials) : registry };
  };
}

async function assemble({ db, storage }: Platform, rollouts: Rollout[]): Promise<Released> {
  const standings = await readStandings(db, rollouts);
  const shell = standings.find(({ live }) => live?.kind === 'shell')?.live;
  if (!shell) throw new NotFoundError('No shell has been published.');
  const inUse = standings.filter(({ live, staged }) => (live ?? staged)?.kind === 'module');
  return {
    page: await text(await readAsset(storage, shell.name, shell.entry)),
    registry: { shell: shell.version, entries: inUse.map(entryOf) },
  };
}

function entryOf({ rollout, live, previous, staged }: Standing): RegistryEntry {
  return {
    live: live && forBrowser(live),
    // Two builds of one version share a container name, so one page cannot load both.
    previous: previous && previous.container !== live?.container ? forBrowser(previous) : undefined,
    staged: staged && { release: forBrowser(staged), percent: rollout.percent },
  };
}

/** Replaces the registry's releases with the versions that the trial cookie asks for. */
async function withTrials(db: Db, registry: Registry, trials: string): Promise<Registry> {
  const wanted = [...trials.matchAll(/([\w-]+)@([\w.+-]+)/g)]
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
  if (wanted.length === 0) return registry;
  const rows = await db
    .select()
    .from(releases)
    .where(or(...wanted))
    .orderBy(desc(releases.id));

  const entries = registry.entries.map((entry) => {
    const tried = rows.find(({ module }) => module === (entry.live ?? entry.staged?.release)?.name);
    // No `previous` to fall back to, so that a failure of the trial version is visible.
    return tried ? { live: forBrowser(tried.manifest), onTrial: true } : entry;
  });
  return { ...registry, entries };
}

function forBrowser(manifest: Manifest): Release {
  const { name, version, host, container, entry, routes, links, dialogs } = manifest;
  const needed = new Set([entry, ...routes.flatMap((route) => route.preload ?? [])]);
  const files = Object.fromEntries(
    Object.entries(manifest.files).filter(([file]) => needed.has(file)),
  );
  return { name, version, host, container, entry, routes, links, dialogs, files };
}
