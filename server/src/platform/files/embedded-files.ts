import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { lookup } from 'mime-types';
import type { Files } from './files';

/** A placeholder for a stored file's content, in the value given to `streamJsonWithFiles`. */
export class EmbeddedFile {
  constructor(readonly key: string) {}
}

export const embedFile = (key: string | null): EmbeddedFile | null =>
  key === null ? null : new EmbeddedFile(key);

/** `value` as JSON, with a `data:` URL for each `EmbeddedFile`. One file at a time is in memory. */
export function streamJsonWithFiles(value: object, files: Files): Readable {
  const marker = randomUUID();
  const json = JSON.stringify(
    value,
    (_, each: unknown) => (each instanceof EmbeddedFile ? marker + each.key + marker : each),
    2,
  );
  async function* generateChunks(): AsyncGenerator<string> {
    // After splitting at the markers, every second piece is a file's key.
    for (const [index, piece] of json.split(marker).entries()) {
      if (index % 2 === 0) yield piece;
      else {
        const content = await buffer(await files.read(piece));
        yield `data:${lookup(piece) || 'application/octet-stream'};base64,${content.toString('base64')}`;
      }
    }
  }
  return Readable.from(generateChunks(), { objectMode: false });
}
