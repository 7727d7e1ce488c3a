// How long `npm run build` takes, once the packages are installed. It rebuilds this very checkout.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { moduleFolders } from '@vetportal/test-support/packages';
import { root, run } from '@vetportal/test-support/run';
import type { Figure } from './figure';

/** Times a build. The packages in `rebuilt` get nothing from Lerna's cache or their last output. */
async function timeBuild(name: string, rebuilt: string[]): Promise<Figure> {
  for (const folder of rebuilt) {
    await rm(join(root, folder, 'dist'), { recursive: true, force: true });
  }
  const scopes = rebuilt.map((folder) => `--scope=@vetportal/${folder}`);
  const options = rebuilt.length > 0 ? ['--skip-nx-cache', ...scopes] : [];
  const start = performance.now();
  await run('npm', ['run', 'build', '--', ...options], { quiet: true });
  return { name, value: (performance.now() - start) / 1000, unit: 's' };
}

export async function* measure(): AsyncGenerator<Figure> {
  const all = ['server', 'shell', ...moduleFolders];
  await run('npm', ['run', 'build'], { quiet: true });
  yield await timeBuild(`A clean build of all ${all.length} packages`, all);
  yield await timeBuild('A build of one module, mfe-learner', ['mfe-learner']);
  yield await timeBuild('A build with nothing to do', []);
}
