// How long `npm run build` takes, once the packages are installed. It rebuilds this very checkout.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { root, run } from '@vetportal/test-support/run';
import { workspaces } from '../scripts/workspaces';
import type { Figure } from './figure';

async function buildWithout(name: string, folders: string[]): Promise<Figure> {
  for (const folder of folders)
    await rm(join(root, folder, 'dist'), { recursive: true, force: true });
  const start = performance.now();
  await run('npm', ['run', 'build'], { quiet: true });
  return { name, value: (performance.now() - start) / 1000, unit: 's' };
}

export async function* measure(): AsyncGenerator<Figure> {
  const built = workspaces.filter(({ scripts }) => scripts.build).map(({ folder }) => folder);
  yield await buildWithout(`A clean build of all ${built.length} packages`, built);
  yield await buildWithout('A build of one module, mfe-learner', ['mfe-learner']);
  yield await buildWithout('A build with nothing to do', []);
}
