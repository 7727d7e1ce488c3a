// Builds each package whose sources have changed since its last build.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { main, root, run } from '@vetportal/test-support/run';
import { workspaces, type Workspace } from './workspaces';

function sourcesOf(folder: string): string[] {
  const beside = readdirSync(join(root, folder));
  const within = readdirSync(join(root, folder, 'src'), { recursive: true, encoding: 'utf8' });
  return [...beside, ...within.map((file) => join('src', file))]
    .map((file) => join(folder, file))
    .filter((file) => !file.includes('.test.') && statSync(join(root, file)).isFile());
}

function fingerprintOf({ folder, uses }: Workspace): string {
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...[folder, ...uses].flatMap(sourcesOf).sort()]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

const stampOf = (folder: string) => join(root, folder, '.cache', 'built-from');

const stale = workspaces
  .filter(({ scripts }) => scripts.build)
  .map((workspace) => ({ folder: workspace.folder, fingerprint: fingerprintOf(workspace) }))
  .filter(({ folder, fingerprint }) => {
    const built = existsSync(join(root, folder, 'dist')) && existsSync(stampOf(folder));
    if (!built) return true;
    // A package's own build script leaves no stamp, so nothing says what its output came from.
    const rebuilt =
      statSync(join(root, folder, 'dist')).mtimeMs > statSync(stampOf(folder)).mtimeMs;
    return rebuilt || readFileSync(stampOf(folder), 'utf8') !== fingerprint;
  });
const total = stale.length;
let done = 0;

async function buildInTurn(): Promise<void> {
  for (let next = stale.shift(); next; next = stale.shift()) {
    const started = Date.now();
    await run('npm', ['run', '--silent', 'build'], { cwd: join(root, next.folder), quiet: true });
    mkdirSync(join(root, next.folder, '.cache'), { recursive: true });
    writeFileSync(stampOf(next.folder), next.fingerprint);
    console.error(
      `  [${++done}/${total}] ${next.folder} (${Math.round((Date.now() - started) / 1000)} s)`,
    );
  }
}

await main(async () => {
  // Progress goes to standard error, because `npm pack` runs this and its own output is a file name.
  if (total > 0) console.error(`Building ${stale.map(({ folder }) => folder).join(', ')}…`);
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, buildInTurn));
});
