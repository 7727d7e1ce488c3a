import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { dayjs } from '@vetportal/contract/dayjs';
import type { FileKind, FileSizeLimits } from '@vetportal/contract/limits';
import { and, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { lookup } from 'mime-types';
import { MINUTE, type Clock } from '../clock';
import type { Converters } from '../conversions/availability';
import { measureByReading } from '../conversions/encode';
import { unplayableMark } from '../conversions/playable';
import { conversions } from '../conversions/tables';
import type { Db } from '../db/database';
import { listReferencingColumns } from '../db/references';
import { expectOne } from '../db/rows';
import { UnsupportedTypeError } from '../errors';
import { defineJob, type Jobs } from '../jobs/jobs';
import type { Log } from '../log';
import { draftsPrefix, type Storage } from '../storage/storage';
import { inspectUpload, makeThumbnail } from './inspect';
import { listResizedKeys } from './resized-keys';
import { filesPath, personalFilesPath, type Signer } from './signed-urls';
import { files } from './tables';

export type StoredFile = typeof files.$inferSelect;

/** Uploaded files. To replace or delete one, stop referring to it: the clean-up job removes it. */
export interface Files {
  /** Validates and stores the file at `path`. It is deleted after an hour if unreferenced. */
  accept(
    path: string,
    name: string,
    kinds: readonly FileKind[],
    senderId?: number,
  ): Promise<StoredFile>;
  /** Stores a file that the portal has made, and returns its key. It too lasts an hour if unreferenced. */
  addMade(path: string, details: Omit<StoredFile, 'key' | 'keepUntil'>): Promise<string>;
  /** Stores a small square copy of a stored picture. It too lasts an hour if unreferenced. */
  addThumbnail(picture: StoredFile, senderId?: number): Promise<StoredFile>;
  /** A signed, expiring URL, for a `sas_*` field. */
  url(key: string): string;
  url(key: string | null): string | null;
  /** The same for a vet's own file. It is not cached, and fails once the file is unreferenced. */
  personalUrl(key: string): string;
  personalUrl(key: string | null): string | null;
  read(key: string): Promise<Readable>;
  /** Queues a job in `tx` that deletes those of these files that no row refers to by then. */
  release(tx: Db, keys: (string | null)[]): Promise<void>;
  /** Immediately deletes those of these files that no row refers to. */
  discard(keys: string[]): Promise<void>;
}

export const toStorageKey = (key: string): string => `uploads/${key}`;

/** A backup holds this advisory lock, so that no file is deleted while it runs. */
export const fileCleanupLock = 'vetportal files';

const discardFiles = defineJob<{ keys: string[] }>('discard-files');
const removeObjects = defineJob<{ keys: string[] }>('remove-objects', 14);

interface Dependencies {
  db: Db;
  storage: Storage;
  signer: Signer;
  jobs: Jobs;
  clock: Clock;
  log: Log;
  fileSizeLimits: FileSizeLimits;
  converters: Converters;
}

/** The condition that no row refers to a row of `files`, apart from rows in `ignored` tables. */
export async function loadUnusedFileCondition(db: Db, ignored: string[] = []): Promise<SQL> {
  const references = (await listReferencingColumns(db, files)).filter(
    ({ table }) => !ignored.includes(table),
  );
  const conditions = references.map(
    ({ table, column }) => sql`not exists (
      select from ${sql.identifier(table)} holder
      where holder.${sql.identifier(column)} = ${files.key})`,
  );
  return and(...conditions) ?? sql`true`;
}

/** A picture may be stored in another format, and some programs open a download by its name. */
function renamePicture(name: string, extension: string): string {
  if (lookup(name) === lookup(extension)) return name;
  return name.replace(/\.(?:jpe?g|png|webp)$/i, `.${extension}`);
}

export function createFiles(dependencies: Dependencies): Files {
  const { db, storage, signer, jobs, clock, log, fileSizeLimits, converters } = dependencies;

  async function remove({ keys }: { keys: string[] }): Promise<void> {
    // The original goes first, so that a copy which is being made meanwhile finds it gone.
    for (const key of keys)
      for (const each of [toStorageKey(key), ...listResizedKeys(key)]) await storage.remove(each);
  }

  async function deleteUnusedFiles(keys?: string[]): Promise<void> {
    if (keys?.length === 0) return;
    const due = keys ? inArray(files.key, keys) : lte(files.keepUntil, clock.now());
    const unused = await loadUnusedFileCondition(db);
    const noBackup = sql`(select pg_try_advisory_xact_lock_shared(hashtext(${fileCleanupLock})))`;
    // Delete the row first, so that a foreign key protects a file that has just come into use.
    const deleted = await db.transaction(async (tx) => {
      const rows = await tx
        .delete(files)
        .where(and(noBackup, due, unused))
        .returning();
      const jobData = { keys: rows.map(({ key }) => key) };
      // Their renditions are then unused too, and go with a later sweep.
      if (rows.some(({ kind }) => kind === 'video'))
        await tx.delete(conversions).where(inArray(conversions.source, jobData.keys));
      // The job removes the objects if this process dies, or if storage is unavailable.
      if (rows.length > 0) await jobs.add(tx, removeObjects, jobData);
      return jobData;
    });
    await remove(deleted);
  }

  jobs.every(10 * MINUTE, 'sweep-files', async () => {
    await deleteUnusedFiles();
    for await (const { key, modified } of storage.list(draftsPrefix)) {
      if (dayjs.utc(clock.now()).diff(modified, 'hour') >= 6) await storage.remove(key);
    }
  });
  jobs.work(discardFiles, ({ keys }) => deleteUnusedFiles(keys));
  jobs.work(removeObjects, remove);

  return {
    async accept(path, name, kinds, senderId) {
      const canConvert = kinds.includes('video') && (await converters.isAnyAvailable());
      const { extension, content, needsConversion, ...metadata } = await inspectUpload(
        path,
        kinds,
        { limits: fileSizeLimits, canConvert },
        senderId,
      );
      if (metadata.seconds === 0) {
        const ffmpeg = await converters.findLocal();
        metadata.seconds = ffmpeg ? await measureByReading(ffmpeg, path, extension) : 0;
        if (!metadata.seconds)
          throw new UnsupportedTypeError(
            'This video does not say how long it is. Export it as MP4.',
          );
      }
      const key = [randomUUID(), ...(needsConversion ? [unplayableMark] : []), extension].join('.');
      // Insert the row first, so that clean-up knows of every object. The key is not returned until
      // the object is complete.
      const row = {
        ...metadata,
        key,
        name: metadata.kind === 'image' ? renamePicture(name, extension) : name,
        keepUntil: dayjs.utc(clock.now()).add(1, 'hour').toDate(),
      };
      const file = expectOne(await db.insert(files).values(row).returning());
      await storage.put(
        toStorageKey(key),
        content ? Buffer.from(content) : { path, bytes: file.bytes },
      );
      if (file.kind === 'video')
        await db.insert(conversions).values({ source: key }).onConflictDoNothing();
      return file;
    },
    async addMade(path, details) {
      const key = randomUUID() + extname(path);
      await db
        .insert(files)
        .values({ ...details, key, keepUntil: dayjs.utc(clock.now()).add(1, 'hour').toDate() });
      await storage.put(toStorageKey(key), { path, bytes: details.bytes });
      return key;
    },
    async addThumbnail(picture, senderId) {
      const original = await buffer(await storage.read(toStorageKey(picture.key)));
      const { extension, content } = await makeThumbnail(original, senderId);
      const row = { ...picture, key: `${randomUUID()}.${extension}`, bytes: content.length };
      const file = expectOne(await db.insert(files).values(row).returning());
      await storage.put(toStorageKey(file.key), Buffer.from(content));
      return file;
    },
    url: ((key: string | null) => key && signer.url(filesPath + key)) as Files['url'],
    personalUrl: ((key: string | null) =>
      key && signer.url(personalFilesPath + key)) as Files['personalUrl'],
    read: (key) => storage.read(toStorageKey(key)),
    release: (tx, keys) => jobs.add(tx, discardFiles, { keys: keys.filter((key) => key !== null) }),
    // The caller has already succeeded or failed, and an error here must not mask that outcome.
    discard: (keys) =>
      deleteUnusedFiles(keys).catch((err: unknown) => {
        log.warn({ err }, 'Unused files stay until the next sweep');
      }),
  };
}
