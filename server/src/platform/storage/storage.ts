import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Bytes under keys. An object appears whole or not at all. */
export interface Storage {
  put(key: string, content: Readable | Buffer): Promise<void>;
  /** The object's length in bytes, or null if there is none. */
  size(key: string): Promise<number | null>;
  /** A range includes its `end`, as in HTTP. */
  read(key: string, range?: { start: number; end: number }): Promise<Readable>;
  remove(key: string): Promise<void>;
}

export function folderStorage(root: string): Storage {
  function pathOf(key: string): string {
    const path = join(root, key);
    if (!path.startsWith(root + sep)) throw new Error('A storage key left its folder.');
    return path;
  }

  return {
    async put(key, content) {
      const path = pathOf(key);
      const draft = `${path}.${randomUUID()}.part`;
      try {
        await mkdir(dirname(path), { recursive: true });
        const source = content instanceof Readable ? content : Readable.from(content);
        await pipeline(source, createWriteStream(draft, { flush: true }));
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
    },
    async size(key) {
      try {
        const entry = await stat(pathOf(key));
        return entry.isFile() ? entry.size : null;
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === 'ENOENT' || code === 'ENOTDIR') return null;
        throw error;
      }
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
