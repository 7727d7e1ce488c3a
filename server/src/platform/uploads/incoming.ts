import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder } from '../storage/durable-folders';

/** The folder that stores files while they arrive, before they are validated. */
export interface IncomingFolder {
  /** Where the file of this id is kept. The folder is made if it is missing. */
  preparePath(id: string): Promise<string>;
  /** How much of it has arrived, or null if it is not there. */
  size(id: string): Promise<number | null>;
  remove(id: string): Promise<void>;
  /** The ids of the files that nothing has written to since `time`. */
  listIdleSince(time: Date): Promise<string[]>;
}

export function createIncomingFolder(dataDir: string): IncomingFolder {
  const folder = join(dataDir, 'incoming');
  const statEntry = (id: string) => stat(join(folder, id)).catch(() => null);
  return {
    async preparePath(id) {
      await makeFolder(folder);
      return join(folder, id);
    },
    size: async (id) => (await statEntry(id))?.size ?? null,
    remove: (id) => rm(join(folder, id), { force: true }),
    async listIdleSince(time) {
      const ids = await readdir(folder).catch(() => []);
      const entries = await Promise.all(ids.map(statEntry));
      return ids.filter((_, index) => (entries[index]?.mtime ?? time) < time);
    },
  };
}

/** A client's file name, without NULs and cut to 255 characters. */
export function toStorableName(name: string | null | undefined): string {
  return [...(name ?? '').replaceAll('\0', '')].slice(0, 255).join('');
}
