import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { MB } from '@vetportal/contract/limits';
import { SECOND } from '../clock';
import { TooLargeError } from '../errors';
import type { Storage } from '../storage/storage';
import type { IncomingFolder } from './incoming';
import type { PartialUploads } from './partials';

/** The bytes of an upload from `start` up to, but not including, `end`. */
interface Piece {
  key: string;
  start: number;
  end: number;
}

const prefix = 'pieces/';
/** A piece is stored at this size or this age, so that a slow sender who is cut off loses little. */
const [pieceBytes, pieceAge] = [8 * MB, 5 * SECOND];
const maxPieces = 10_000;

/** The pieces that cover an upload from its first byte without a gap, each with how much to skip. */
function getContiguousPieces(pieces: Piece[]): (Piece & { skip: number })[] {
  const chain = [];
  let reached = 0;
  for (const piece of pieces.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (piece.start > reached) break;
    if (piece.end <= reached) continue;
    chain.push({ ...piece, skip: reached - piece.start });
    reached = piece.end;
  }
  return chain;
}

/**
 * Stores each upload as pieces in shared storage, so that any process can receive the next. No lock
 * is needed: if a dropped request is still draining in one process while another handles the retry,
 * their pieces overlap, and the overlapping bytes are the same.
 */
export function createPiecePartials(storage: Storage, incoming: IncomingFolder): PartialUploads {
  async function listPieces(id: string): Promise<Piece[]> {
    const pieces = [];
    for await (const { key } of storage.list(`${prefix}${id}.`)) {
      const [start = 0, end = 0] = key.split('.').slice(1).map(Number);
      pieces.push({ key, start, end });
    }
    return pieces;
  }

  async function* readContent(id: string, bytes: number): AsyncGenerator<Buffer> {
    const chain = getContiguousPieces(await listPieces(id));
    if (chain.at(-1)?.end !== bytes) {
      throw Object.assign(new Error('Pieces of this upload are gone.'), { code: 'ENOENT' });
    }
    for (const { key, start, end, skip } of chain) {
      yield* await storage.read(key, { start: skip, end: end - start - 1 });
    }
  }

  return {
    begin: () => Promise.resolve(),
    size: async (id) => getContiguousPieces(await listPieces(id)).at(-1)?.end ?? 0,
    async write(id, offset, content) {
      if ((await listPieces(id)).length >= maxPieces) {
        throw new TooLargeError(`An upload may come in at most ${maxPieces} pieces.`);
      }
      let [start, end, since] = [offset, offset, Date.now()];
      const buffered: Buffer[] = [];
      async function flush(): Promise<void> {
        const piece = Buffer.concat(buffered.splice(0));
        if (piece.length > 0) await storage.put(`${prefix}${id}.${start}.${end}`, piece);
        [start, since] = [end, Date.now()];
      }
      try {
        for await (const chunk of content) {
          buffered.push(chunk);
          end += chunk.length;
          if (end - start >= pieceBytes || Date.now() - since >= pieceAge) await flush();
        }
      } finally {
        await flush();
      }
      return end;
    },
    async withLocalFile(id, bytes, use) {
      const copy = randomUUID();
      try {
        const path = await incoming.preparePath(copy);
        await writeFile(path, readContent(id, bytes));
        return await use(path);
      } finally {
        await incoming.remove(copy);
      }
    },
    async remove(id) {
      for (const { key } of await listPieces(id)) await storage.remove(key);
    },
    async listIdleSince(time) {
      const ids = new Set<string>();
      for await (const { key, modified } of storage.list(prefix)) {
        if (modified < time) ids.add(key.slice(prefix.length, key.indexOf('.')));
      }
      return [...ids];
    },
  };
}
