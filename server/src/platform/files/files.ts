import { randomUUID } from 'node:crypto';
import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { dayjs } from '@vetportal/contract/dayjs';
import type { FileKind } from '@vetportal/contract/limits';
import { and, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { MINUTE, type Clock } from '../clock';
import type { Db } from '../db/database';
import { referencesTo } from '../db/references';
import { only } from '../db/rows';
import { defineJob, type Jobs } from '../jobs/jobs';
import type { Log } from '../log';
import { draftsPrefix, type Storage } from '../storage/storage';
import { inspect } from './inspect';
import { filesPath, personalFilesPath, type Signer } from './signed-urls';
import { files } from './tables';

export type StoredFile = typeof files.$inferSelect;

/** Uploaded files. To replace or delete one, stop referring to it: the sweep does the rest. */
export interface Files {
  /** Checks and stores the file at `path`. It is swept an hour later unless a row refers to it. */
  accept(
    path: string,
    name: string,
    kinds: readonly FileKind[],
    senderId?: number,
  ): Promise<StoredFile>;
  /** A signed, expiring address, for a `sas_*` field. */
  url(key: string): string;
  url(key: string | null): string | null;
  /** The same for a vet's own file. No browser caches it, and it ends when the file is let go. */
  personalUrl(key: string | null): string | null;
  read(key: string): Promise<Readable>;
  /** Has these files swept as soon as `tx` commits, if by then no row refers to them. */
  release(tx: Db, keys: (string | null)[]): Promise<void>;
  /** Removes at once those of these files that no row refers to. */
  discard(keys: string[]): Promise<void>;
}

export const storageKeyOf = (key: string): string => `uploads/${key}`;

/** While a backup holds the lock of this name, no file is swept. */
export const sweepLock = 'vetportal files';

const discardFiles = defineJob<{ keys: string[] }>('discard-files');
const removeObjects = defineJob<{ keys: string[] }>('remove-objects', 14);

interface Parts {
  db: Db;
  storage: Storage;
  signer: Signer;
  jobs: Jobs;
  clock: Clock;
  log: Log;
}

/** The condition on a row of `files` that no row refers to it, `ignored` tables aside. */
export async function isUnused(db: Db, ignored: string[] = []): Promise<SQL> {
  const holders = (await referencesTo(db, files)).filter(({ table }) => !ignored.includes(table));
  const unheld = holders.map(
    ({ table, column }) => sql`not exists (
      select from ${sql.identifier(table)} holder
      where holder.${sql.identifier(column)} = ${files.key})`,
  );
  return and(...unheld) ?? sql`true`;
}

export function createFiles({ db, storage, signer, jobs, clock, log }: Parts): Files {
  async function remove({ keys }: { keys: string[] }): Promise<void> {
    for (const key of keys) await storage.remove(storageKeyOf(key));
  }

  async function sweep(keys?: string[]): Promise<void> {
    if (keys?.length === 0) return;
    const due = keys ? inArray(files.key, keys) : lte(files.keepUntil, clock.now());
    const unused = await isUnused(db);
    const noBackup = sql`(select pg_try_advisory_xact_lock_shared(hashtext(${sweepLock})))`;
    // The row goes first, so that a foreign key stops the sweep of a file just taken into use.
    const gone = await db.transaction(async (tx) => {
      const rows = await tx
        .delete(files)
        .where(and(noBackup, due, unused))
        .returning();
      const swept = { keys: rows.map(({ key }) => key) };
      // The job sees to it if this process dies, or if storage is away.
      if (rows.length > 0) await jobs.add(tx, removeObjects, swept);
      return swept;
    });
    await remove(gone);
  }

  async function copyIn(path: string, { key, bytes }: StoredFile): Promise<void> {
    const stream = (await open(path)).createReadStream();
    await storage.put(storageKeyOf(key), { stream, bytes }).finally(() => stream.destroy());
  }

  jobs.every(10 * MINUTE, 'sweep-files', async () => {
    await sweep();
    for await (const { key, modified } of storage.list(draftsPrefix)) {
      if (dayjs.utc(clock.now()).diff(modified, 'hour') >= 6) await storage.remove(key);
    }
  });
  jobs.work(discardFiles, ({ keys }) => sweep(keys));
  jobs.work(removeObjects, remove);

  return {
    async accept(path, name, kinds, senderId) {
      const { ending, content, ...facts } = await inspect(path, kinds, senderId);
      const key = `${randomUUID()}.${ending}`;
      // The row comes first, so that the sweep knows of every object. No one learns the key
      // before the object is whole.
      const row = {
        ...facts,
        key,
        name,
        keepUntil: dayjs.utc(clock.now()).add(1, 'hour').toDate(),
      };
      const file = only(await db.insert(files).values(row).returning());
      await (content ? storage.put(storageKeyOf(key), Buffer.from(content)) : copyIn(path, file));
      return file;
    },
    url: ((key: string | null) => key && signer.url(filesPath + key)) as Files['url'],
    personalUrl: (key) => key && signer.url(personalFilesPath + key),
    read: (key) => storage.read(storageKeyOf(key)),
    release: (tx, keys) => jobs.add(tx, discardFiles, { keys: keys.filter((key) => key !== null) }),
    // The caller's own work is done or has failed by now, and neither outcome should be hidden.
    discard: (keys) =>
      sweep(keys).catch((err: unknown) => {
        log.warn({ err }, 'Unused files stay until the next sweep');
      }),
  };
}
