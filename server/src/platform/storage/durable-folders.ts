import { mkdir, open, readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** A new file name survives a power cut only once its folder is synced. Windows cannot do that. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform !== 'win32') await flush(path, 'r');
}

/** Creates a folder and any missing parents, and syncs them so that they survive a power cut. */
export async function makeFolder(path: string, mode?: number): Promise<void> {
  const firstCreated = await mkdir(path, { recursive: true, mode });
  if (firstCreated === undefined) return;
  const top = resolve(firstCreated);
  for (let folder = resolve(path); folder.length >= top.length; folder = dirname(folder)) {
    await flushFolder(dirname(folder));
  }
}

/** Syncs a folder and everything in it to the disk. */
export async function flushTree(path: string): Promise<void> {
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const child = join(path, entry.name);
    await (entry.isDirectory() ? flushTree(child) : flush(child, 'r+'));
  }
  await flushFolder(path);
}
