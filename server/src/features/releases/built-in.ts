import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Manifest } from '@vetportal/contract/manifest';
import semver from 'semver';
import { installPath } from '../../platform/install-folder';
import type { Platform } from '../../platform/platform';
import { hasAsset } from './assets';
import { storeBuilds, type Build } from './build-files';
import { recordRelease } from './publish';
import { createRollout, withRelease, type Rollout } from './rollout';
import { loadSlotWarnings } from './slot-warnings';
import {
  lockReleases,
  loadRollouts,
  loadModuleStates,
  saveRollout,
  type ModuleState,
} from './store';

/** Publishes the shell and the modules that came with this installation, if they have changed. */
export async function publishBuiltIn(platform: Platform, root = installPath()): Promise<void> {
  const builds = await readBuilds(root);
  if (!builds.some(({ manifest }) => manifest.kind === 'shell')) {
    throw new Error('The shell has not been built. Run "npm run build".');
  }
  await assertShellInStorage(platform);
  const rollouts = await loadRollouts(platform.db);
  const changed = builds.filter(
    ({ manifest }) =>
      !rollouts.some(
        ({ name, builtInVersion }) => name === manifest.name && builtInVersion === manifest.version,
      ),
  );
  await storeBuilds(platform, changed);

  await platform.db.transaction(async (tx) => {
    await lockReleases(tx);
    const states = await loadModuleStates(tx);
    for (const { manifest } of changed) {
      const state = states.find(({ rollout }) => rollout.name === manifest.name);
      const id = await recordRelease(tx, manifest, null, platform.clock.now());
      const rollout = applyUpgrade(
        state ?? { rollout: createRollout(manifest.name) },
        manifest,
        id,
      );
      await saveRollout(tx, { ...rollout, builtInVersion: manifest.version });
    }
  });
  // A team's own release outlives an upgrade, and may not fit the new modules' slots.
  for (const warning of await loadSlotWarnings(platform.db)) platform.log.warn(warning);
}

/** Without this check, a portal with the wrong storage would start and then fail on every page. */
async function assertShellInStorage({ db, storage, settings }: Platform): Promise<void> {
  const shell = (await loadModuleStates(db)).find(({ live }) => live?.kind === 'shell')?.live;
  if (!shell || (await hasAsset(storage, shell.name, shell.entry))) return;
  throw new Error(
    `This database's files are not in ${settings.s3 ? 'S3_BUCKET' : 'DATA_DIR'}. Every process needs the same storage, and "vetportal backup" and "restore" move a portal to another.`,
  );
}

/** An upgrade keeps a team's newer release, live or staged, and does not undo a removal. */
function applyUpgrade(
  { rollout, live, staged }: ModuleState,
  { version }: Manifest,
  id: number,
): Rollout {
  const isLiveBuiltIn = live?.version === rollout.builtInVersion;
  if (rollout.removed || (live && !isLiveBuiltIn && semver.gt(live.version, version)))
    return rollout;
  const upgraded = withRelease(rollout, id, 100);
  const { stagedId, percent } = rollout;
  return staged && semver.gt(staged.version, version)
    ? { ...upgraded, stagedId, percent }
    : upgraded;
}

async function readBuilds(root: string): Promise<Build[]> {
  const builds: Build[] = [];
  for (const folder of (await readdir(root)).sort()) {
    const read = (name: string) =>
      readFile(join(root, folder, 'dist', name)).catch(() => undefined);
    const json = await read('manifest.json');
    if (!json) continue;
    const manifest = JSON.parse(json.toString()) as Manifest;
    // The version includes a content hash, so that a rebuild needs no new version number.
    const contentHash = createHash('sha256').update(json).digest('hex').slice(0, 8);
    builds.push({ manifest: { ...manifest, version: `${manifest.version}+${contentHash}` }, read });
  }
  return builds;
}
