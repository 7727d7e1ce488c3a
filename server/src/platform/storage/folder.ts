import { randomUUID } from 'node:crypto';
import { open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { flushFolder, makeFolder } from './durable-folders';
import { draftsPrefix, isMissing, type Storage, type StoredObject } from './storage';

function unlessMissing(error: unknown): null {
  if (isMissing(error)) return null;
  throw error;
}

export function folderStorage(root: string): Storage {
  function pathOf(key: string): string {
    const path = join(root, key);
    if (!path.startsWith(root + sep)) throw new Error('A storage key left its folder.');
    return path;
  }

  async function* list(prefix: string): AsyncGenerator<StoredObject> {
    const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1);
    for (const name of (await readdir(join(root, folder)).catch(unlessMissing)) ?? []) {
      const key = folder + name;
      const entry = key.startsWith(prefix) ? await stat(pathOf(key)).catch(unlessMissing) : null;
      if (entry?.isDirectory()) yield* list(`${key}/`);
      else if (entry) yield { key, bytes: entry.size, modified: entry.mtime };
    }
  }

  return {
    async put(key, content) {
      const [path, draft] = [pathOf(key), pathOf(draftsPrefix + randomUUID())];
      try {
        for (const each of [path, draft]) await makeFolder(dirname(each));
        await writeFile(draft, 'stream' in content ? content.stream : content, { flush: true });
        await rename(draft, path);
        await flushFolder(dirname(path));
      } finally {
        await rm(draft, { force: true });
      }
    },
    async size(key) {
      const entry = await stat(pathOf(key)).catch(unlessMissing);
      return entry?.isFile() ? entry.size : null;
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
    remove: (key) => rm(pathOf(key), { force: true }),
    list,
  };
}
