import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';

/**
 * Content that is too large to keep in memory. Unlike a stream, it can be read again for a retry.
 */
export interface FileRange {
  path: string;
  start?: number;
  bytes: number;
}

export function readFileRange({ path, start = 0, bytes }: FileRange): Readable {
  // `end` is inclusive, so it cannot describe an empty range.
  return bytes > 0 ? createReadStream(path, { start, end: start + bytes - 1 }) : Readable.from([]);
}

export interface StoredObject {
  key: string;
  bytes: number;
  modified: Date;
}

/** A way for browsers to fetch objects without the portal in between. */
export interface DirectAccess {
  origin: string;
  /** Also gives the seconds that the URL lasts, which are fewer if the credentials end sooner. */
  url(
    key: string,
    options: { type: string; seconds: number },
  ): Promise<{ url: string; seconds: number }>;
}

/** An object store. Writes are atomic: an object appears whole or not at all. */
export interface Storage {
  put(key: string, content: Buffer | FileRange): Promise<void>;
  /** The object's length in bytes, or null if there is none. */
  size(key: string): Promise<number | null>;
  /** A range includes its `end`, as in HTTP. If there is no such object, the code is ENOENT. */
  read(key: string, range?: { start: number; end: number }): Promise<Readable>;
  remove(key: string): Promise<void>;
  /** The objects whose keys start with `prefix`, in no set order. */
  list(prefix: string): AsyncIterable<StoredObject>;
  direct?: DirectAccess;
}

/** Where a storage may write an incomplete object. Clean-up deletes what a crash leaves there. */
export const draftsPrefix = 'drafts/';

export function isMissingFileError(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}
