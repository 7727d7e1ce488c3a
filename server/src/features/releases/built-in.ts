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
import { newRollout, withRelease, type Rollout } from './rollout';
import { lockReleases, readRollouts, readStandings, saveRollout, type Standing } from './store';

/** Publishes the shell and the modules that came with this installation, if they have changed. */
export async function publishBuiltIn(platform: Platform, root = installPath()): Promise<void> {
  const builds = await buildsIn(root);
  if (!builds.some(({ manifest }) => manifest.kind === 'shell')) {
    throw new Error('The shell has not been built. Run "npm run build".');
  }
  await checkStorage(platform);
  const seen = await readRollouts(platform.db);
  const changed = builds.filter(
    ({ manifest }) =>
      !seen.some(
        ({ name, builtInVersion }) => name === manifest.name && builtInVersion === manifest.version,
      ),
  );
  await storeBuilds(platform, changed);

  await platform.db.transaction(async (tx) => {
    await lockReleases(tx);
    const standings = await readStandings(tx);
    for (const { manifest } of changed) {
      const standing = standings.find(({ rollout }) => rollout.name === manifest.name);
      const id = await recordRelease(tx, manifest, null, platform.clock.now());
      const rollout = afterUpgrade(
        standing ?? { rollout: newRollout(manifest.name) },
        manifest,
        id,
      );
      await saveRollout(tx, { ...rollout, builtInVersion: manifest.version });
    }
  });
}

/** Without this check, a portal with the wrong storage would start and then fail on every page. */
async function checkStorage({ db, storage, settings }: Platform): Promise<void> {
  const shell = (await readStandings(db)).find(({ live }) => live?.kind === 'shell')?.live;
  if (!shell || (await hasAsset(storage, shell.name, shell.entry))) return;
  throw new Error(
    `This database's files are not in ${settings.s3 ? 'S3_BUCKET' : 'DATA_DIR'}. Every process needs the same storage, and "vetportal backup" and "restore" move a portal to another.`,
  );
}

/** An upgrade keeps a team's newer release, live or staged, and does not undo a removal. */
function afterUpgrade(
  { rollout, live, staged }: Standing,
  { version }: Manifest,
  id: number,
): Rollout {
  const liveIsOurs = live?.version === rollout.builtInVersion;
  if (rollout.removed || (live && !liveIsOurs && semver.gt(live.version, version))) return rollout;
  const upgraded = withRelease(rollout, id, 100);
  const { stagedId, percent } = rollout;
  return staged && semver.gt(staged.version, version)
    ? { ...upgraded, stagedId, percent }
    : upgraded;
}

async function buildsIn(root: string): Promise<Build[]> {
  const builds: Build[] = [];
  for (const folder of (await readdir(root)).sort()) {
    const read = (name: string) =>
      readFile(join(root, folder, 'dist', name)).catch(() => undefined);
    const json = await read('manifest.json');
    if (!json) continue;
    const manifest = JSON.parse(json.toString()) as Manifest;
    // The version includes a content hash, so that a rebuild needs no new version number.
    const content = createHash('sha256').update(json).digest('hex').slice(0, 8);
    builds.push({ manifest: { ...manifest, version: `${manifest.version}+${content}` }, read });
  }
  return builds;
}
