import { copyFile, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { isCompressible } from '@vetportal/contract/manifest';
import webpack from 'webpack';
import { loadWebpackConfig } from './config';
import type { Project } from './project';

/** Builds in a scratch folder, then replaces `dist`, so a failed build leaves the last good one. */
export async function build(project: Project): Promise<void> {
  await buildInto(join(project.folder, 'dist'), await loadWebpackConfig(project, 'production'));
}

/** Like `build`, for any configuration and any output folder. */
export async function buildInto(dist: string, config: webpack.Configuration): Promise<void> {
  const stats = await promisify<webpack.Stats | undefined>((done) => webpack(config, done))();
  if (!stats || stats.hasErrors() || stats.hasWarnings()) {
    throw new Error(stats?.toString('errors-warnings'));
  }
  const outputFolder = stats.compilation.outputOptions.path;
  await writeBrotliFiles(outputFolder, dist);
  await rm(dist, { recursive: true, force: true });
  await rename(outputFolder, dist);
}

// Maximum compression is slow, so it is done at build time and not by a running portal. File names
// contain a content hash, so the last build's `.br` file of the same name can be reused.
async function writeBrotliFiles(outputFolder: string, lastBuild: string): Promise<void> {
  const files = (await readdir(outputFolder, { recursive: true })).filter(isCompressible);
  await Promise.all(
    files.map(async (file) => {
      const target = join(outputFolder, `${file}.br`);
      await copyFile(join(lastBuild, `${file}.br`), target).catch(async () =>
        writeFile(
          target,
          await promisify(brotliCompress)(await readFile(join(outputFolder, file))),
        ),
      );
    }),
  );
}
