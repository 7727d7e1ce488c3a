import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { downloadKit } from '@vetportal/contract/kit';
import { callPortal } from './portal-client';
import { vendorKit } from './vendor-kit';

/** Gives the module in `folder` the kit of the portal that it is published to. */
export async function upgradeModule(folder: string): Promise<void> {
  const packageJson = await readFile(join(folder, 'package.json'), 'utf8').catch(() => '');
  if (!packageJson.includes('"file:vendor/vetportal-module-kit-'))
    throw new Error(`${folder} is not a module that "vetportal module new" made.`);

  const changed = await vendorKit(folder, await callPortal(downloadKit));
  // Even if nothing changed, since the last run's install may have failed.
  const { status } = spawnSync('npm install', { cwd: folder, stdio: 'inherit', shell: true });
  if (status !== 0) throw new Error('The kit is in vendor, but "npm install" failed.');
  console.log(
    changed.length === 0
      ? "The module already has the portal's kit."
      : `Upgraded ${changed.join(', ')}. Run the tests, and commit vendor and the package files.`,
  );
}
