import { mkdir, open, readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** A new name outlasts a power cut only once its folder is on the disk. Windows has no such call. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform !== 'win32') await flush(path, 'r');
}

/** Makes a folder and any missing parents, so that they outlast a power cut. */
export async function makeFolder(path: string, mode?: number): Promise<void> {
  const firstMade = await mkdir(path, { recursive: true, mode });
  if (firstMade === undefined) return;
  const top = resolve(firstMade);
  for (let made = resolve(path); made.length >= top.length; made = dirname(made)) {
    await flushFolder(dirname(made));
  }
}

/** Puts a folder on the disk, with all that is in it. */
export async function flushTree(path: string): Promise<void> {
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const child = join(path, entry.name);
    await (entry.isDirectory() ? flushTree(child) : flush(child, 'r+'));
  }
  await flushFolder(path);
}
