import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clearImmediate, setImmediate } from 'node:timers';
import { promisify } from 'node:util';
import { getContainerName } from '@vetportal/contract/manifest';
import webpack from 'webpack';
import { stableChunksPlugin } from './stable-chunks-plugin';

// Webpack needs these, and jsdom hides them.
Object.assign(globalThis, { clearImmediate, setImmediate });

const folder = mkdtempSync(join(tmpdir(), 'vetportal-chunks-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function buildPageFiles(version) {
  const container = getContainerName('mfe-notes', version);
  const stats = await promisify(webpack)({
    mode: 'production',
    context: folder,
    entry: { [container]: './entry.js' },
    output: { path: join(folder, version), uniqueName: container, filename: '[contenthash].js' },
    optimization: { minimize: false },
    plugins: [stableChunksPlugin(container)],
  });
  return [...stats.compilation.namedChunks.get('page').files];
}

test("an unchanged chunk keeps its file name, even if the version's hash is that chunk's id", async () => {
  writeFileSync(join(folder, 'entry.js'), 'import(/* webpackChunkName: "page" */ "./page.js");');
  writeFileSync(join(folder, 'page.js'), 'document.title = "Notes";');

  const files = await buildPageFiles('1.0.0');
  expect(files).toHaveLength(1);
  // Webpack hashes this version's container name and "page" to the same number.
  expect(await buildPageFiles('1.0.1550')).toEqual(files);
});
