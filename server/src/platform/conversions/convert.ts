import { createWriteStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { and, eq } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { MINUTE, SECOND } from '../clock';
import type { StoredFile } from '../files/files';
import { files } from '../files/tables';
import type { Platform } from '../platform';
import { ConversionError, encode, outputNames, type Output } from './encode';
import type { Ffmpeg } from './ffmpeg';
import { isUnplayable } from './playable';
import { claimConversion, leaseSql } from './queue';
import { conversions } from './tables';

const getTimeLimit = (seconds: number) => 10 * MINUTE + Math.ceil(seconds) * 6 * SECOND;

const outputKinds = { low: 'video', high: 'video', audio: 'audio', poster: 'image' } as const;

async function makeRenditions(
  { files: fileStore, settings }: Platform,
  ffmpeg: Ffmpeg,
  source: StoredFile,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (share: number) => void },
): Promise<Partial<Record<Output, string>>> {
  // One name will do, as one video is converted at a time. It also clears what a crash has left.
  const folder = join(settings.dataDir, 'converting');
  const clear = () => rm(folder, { recursive: true, force: true });
  await clear();
  await mkdir(folder, { recursive: true });
  try {
    const path = join(folder, 'source');
    await pipeline(await fileStore.read(source.key), createWriteStream(path), { signal });
    const extension = extname(source.key).slice(1);
    const keys: Partial<Record<Output, string>> = {};
    for (const name of await encode(ffmpeg, {
      path,
      extension,
      seconds: source.seconds ?? 0,
      folder,
      signal,
      onProgress,
    })) {
      const made = join(folder, outputNames[name]);
      const { size: bytes } = await stat(made);
      if (name === 'high' && bytes >= source.bytes && !isUnplayable(source.key)) continue;
      const seconds = name === 'poster' ? null : source.seconds;
      keys[name] = await fileStore.addMade(made, {
        kind: outputKinds[name],
        name: outputNames[name],
        bytes,
        seconds,
      });
    }
    return keys;
  } finally {
    await clear();
  }
}

/** Converts the next video, if it is this process's turn. `stopping` puts it back in the queue. */
export async function convertNext(
  platform: Platform,
  stopping = new AbortController().signal,
): Promise<boolean> {
  const { db, log, converters } = platform;
  const ffmpeg = await converters.findLocal();
  const key = ffmpeg && (await claimConversion(db));
  if (!key) return false;
  const isRunning = and(eq(conversions.source, key), eq(conversions.status, 'running'));
  const save = (changes: PgUpdateSetSource<typeof conversions>) =>
    db.update(conversions).set(changes).where(isRunning);
  const [source] = await db.select().from(files).where(eq(files.key, key));
  if (!source) {
    await db.delete(conversions).where(isRunning);
    return true;
  }

  let percent = 0;
  const renewal = setInterval(() => {
    save({ percent, leaseUntil: leaseSql }).catch((err: unknown) =>
      log.warn({ err }, "A conversion's progress was not saved"),
    );
  }, 2 * SECOND);
  const timeLimit = getTimeLimit(source.seconds ?? 0);
  const timeout = AbortSignal.timeout(timeLimit);
  try {
    const keys = await makeRenditions(platform, ffmpeg, source, {
      signal: AbortSignal.any([stopping, timeout]),
      onProgress: (share) => (percent = Math.floor(share * 99)),
    });
    await save({ ...keys, status: 'done', percent: 100 });
  } catch (err) {
    if (stopping.aborted) {
      await save({ status: 'waiting', percent: 0 });
      return false;
    }
    log.warn({ err, file: key }, 'A video could not be converted');
    const known =
      err instanceof ConversionError
        ? err.message
        : 'The video could not be read or stored. The log has the reason.';
    await save({
      status: 'failed',
      failure: timeout.aborted
        ? `It took more than ${Math.round(timeLimit / MINUTE)} minutes.`
        : known,
    });
  } finally {
    clearInterval(renewal);
  }
  return true;
}
