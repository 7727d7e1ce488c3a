import { open, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { flushFolder } from '../storage/durable-folders';
import type { IncomingFolder } from './incoming';

/** What has arrived so far of each resumable upload. */
export interface PartialUploads {
  begin(id: string): Promise<void>;
  /** How many bytes have arrived, or null if they are lost. */
  size(id: string): Promise<number | null>;
  /** Stores as much of `content` as arrives, and returns the offset that it reached. */
  write(id: string, offset: number, content: AsyncIterable<Buffer>): Promise<number>;
  /** Calls `use` with the whole upload as a local file. Throws ENOENT if part of it is missing. */
  withLocalFile<T>(id: string, bytes: number, use: (path: string) => Promise<T>): Promise<T>;
  remove(id: string): Promise<void>;
  /** The ids of uploads that were written to before `time`. */
  listIdleSince(time: Date): Promise<string[]>;
}

/** Each upload is one growing file, so every process must see the same folder. */
export function createFolderPartials(incoming: IncomingFolder): PartialUploads {
  return {
    ...incoming,
    async begin(id) {
      const path = await incoming.preparePath(id);
      await writeFile(path, '');
      await flushFolder(dirname(path));
    },
    async write(id, offset, content) {
      const file = await open(await incoming.preparePath(id), 'r+');
      let end = offset;
      try {
        for await (const chunk of content) {
          // On a disk that is nearly full, a write may take only some of what it is given.
          for (let rest = chunk; rest.length > 0;) {
            const { bytesWritten } = await file.write(rest, 0, rest.length, end);
            [rest, end] = [rest.subarray(bytesWritten), end + bytesWritten];
          }
        }
        await file.sync();
      } finally {
        await file.close();
      }
      return end;
    },
    withLocalFile: async (id, _bytes, use) => use(await incoming.preparePath(id)),
  };
}
