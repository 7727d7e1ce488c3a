import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import type { FileKind } from '@vetportal/contract/limits';
import { and, inArray, lte, sql } from 'drizzle-orm';
import { after, HOUR, type Clock } from '../clock';
import type { Db } from '../db/database';
import { referencesTo } from '../db/references';
import { only } from '../db/rows';
import { defineJob, type Jobs } from '../jobs/jobs';
import type { Storage } from '../storage/storage';
import { inspect } from './inspect';
import type { Signer } from './signed-urls';
import { files } from './tables';

export type StoredFile = typeof files.$inferSelect;

/** Uploaded files. To replace or delete one, stop referring to it: the sweep does the rest. */
export interface Files {
  /** Checks and stores the file at `path`. It is swept an hour later unless a row refers to it. */
  accept(path: string, name: string, kinds: readonly FileKind[]): Promise<StoredFile>;
  /** A signed, expiring address, for a `sas_*` field. */
  url(key: string): string;
  url(key: string | null): string | null;
  read(key: string): Promise<Readable>;
  /** Has these files swept as soon as `tx` commits, if by then no row refers to them. */
  release(tx: Db, keys: (string | null)[]): Promise<void>;
  /** Removes at once those of these files that no row refers to. */
  discard(keys: string[]): Promise<void>;
}

export const storageKeyOf = (key: string): string => `uploads/${key}`;

const discardFiles = defineJob<{ keys: string[] }>('discard-files');

interface Parts {
  db: Db;
  storage: Storage;
  signer: Signer;
  jobs: Jobs;
  clock: Clock;
}

export function createFiles({ db, storage, signer, jobs, clock }: Parts): Files {
  async function sweep(keys?: string[]): Promise<void> {
    if (keys?.length === 0) return;
    const unused = (await referencesTo(db, files)).map(
      ({ table, column }) => sql`not exists (
        select from ${sql.identifier(table)} holder
        where holder.${sql.identifier(column)} = ${files.key})`,
    );
    const due = keys ? inArray(files.key, keys) : lte(files.keepUntil, clock.now());
    // The row goes first, so that a foreign key stops the sweep of a file just taken into use.
    const gone = await db
      .delete(files)
      .where(and(due, ...unused))
      .returning({ key: files.key });
    for (const { key } of gone) await storage.remove(storageKeyOf(key));
  }

  jobs.every('*/10 * * * *', 'sweep-files', () => sweep());
  jobs.work(discardFiles, ({ keys }) => sweep(keys));

  return {
    async accept(path, name, kinds) {
      const { ending, content, ...facts } = await inspect(path, kinds);
      const key = `${randomUUID()}.${ending}`;
      // The row comes first, so that the sweep knows of every object. No one learns the key
      // before the object is whole.
      const row = { ...facts, key, name, keepUntil: after(clock.now(), HOUR) };
      const file = only(await db.insert(files).values(row).returning());
      await storage.put(storageKeyOf(key), content ?? createReadStream(path));
      return file;
    },
    url: ((key: string | null) => key && signer.url(key)) as Files['url'],
    read: (key) => storage.read(storageKeyOf(key)),
    release: (tx, keys) => jobs.add(tx, discardFiles, { keys: keys.filter((key) => key !== null) }),
    discard: sweep,
  };
}
