import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Manifest } from '@vetportal/contract/manifest';
import { eq } from 'drizzle-orm';
import semver from 'semver';
import { installPath } from '../../platform/install-folder';
import type { Platform } from '../../platform/platform';
import { publish, type Build } from './publish';
import { modules, releases } from './tables';

/** Publishes the shell and the modules that came with this installation, if they have changed. */
export async function publishBuiltIn(platform: Platform, root = installPath()): Promise<void> {
  const builds = await buildsIn(root);
  if (!builds.some(({ manifest }) => manifest.kind === 'shell')) {
    throw new Error('The shell has not been built. Run "npm run build".');
  }
  const live = await platform.db
    .select({ module: releases.module, version: releases.version, builtIn: releases.builtIn })
    .from(modules)
    .innerJoin(releases, eq(releases.id, modules.liveId));

  const due = builds.filter(({ manifest }) => {
    const present = live.find(({ module }) => module === manifest.name);
    if (!present) return true;
    // An upgrade of the portal never replaces a newer version that a team has published.
    return present.builtIn
      ? present.version !== manifest.version
      : semver.gt(manifest.version, present.version);
  });
  await publish(platform, due, true);
}

async function buildsIn(root: string): Promise<Build[]> {
  const builds: Build[] = [];
  for (const folder of (await readdir(root)).sort()) {
    const read = (name: string) =>
      readFile(join(root, folder, 'dist', name)).catch(() => undefined);
    const json = await read('manifest.json');
    if (!json) continue;
    const manifest = JSON.parse(json.toString()) as Manifest;
    // The content is part of the version, so that a rebuild needs no new version number.
    const content = createHash('sha256').update(json).digest('hex').slice(0, 8);
    builds.push({ manifest: { ...manifest, version: `${manifest.version}+${content}` }, read });
  }
  return builds;
}
