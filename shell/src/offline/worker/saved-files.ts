import { isWhole, pieceBytes, savedDatabase } from '../stores/saved';
import { openActiveDatabase } from './active-database';
import { parseByteRange } from './byte-range';
import type { FetchHandler } from './scope';

async function readSavedFile(request: Request, path: string): Promise<Response | undefined> {
  const file = await (await openActiveDatabase(savedDatabase))?.get('files', path);
  if (!isWhole(file)) return undefined;
  const range = parseByteRange(request.headers.get('range'), file.bytes);
  if (!range)
    return new Response(null, {
      status: 416,
      headers: { 'content-range': `bytes */${file.bytes}` },
    });
  const { start, end, isPartial } = range;
  let at = start;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const index = Math.floor(at / pieceBytes);
      const piece = await (await openActiveDatabase(savedDatabase))?.get('pieces', [path, index]);
      if (!piece) throw new Error('The saved file has been removed.');
      const part = new Uint8Array(piece).subarray(
        at - index * pieceBytes,
        end - index * pieceBytes,
      );
      at += part.length;
      controller.enqueue(part);
      if (at >= end) controller.close();
    },
  });
  return new Response(body, {
    status: isPartial ? 206 : 200,
    headers: {
      'content-type': file.type,
      'content-length': String(end - start),
      'accept-ranges': 'bytes',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      ...(isPartial && { 'content-range': `bytes ${start}-${end - 1}/${file.bytes}` }),
    },
  });
}

/**
 * A saved file comes from the device even with a connection, since it has been paid for once. A
 * saved picture serves for every `width`.
 */
export const handleSavedFile: FetchHandler = ({ request }, { pathname }) => {
  if (!pathname.startsWith('/files/') || request.mode === 'navigate') return undefined;
  return readSavedFile(request, pathname)
    .catch(() => undefined)
    .then((saved) => saved ?? fetch(request));
};
