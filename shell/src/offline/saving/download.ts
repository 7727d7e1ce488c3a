import { withoutSignature } from '@vetportal/contract/offline';
import { createRequestError } from '../../api/request';
import { openSaved } from '../saved-items';
import { isWhole, pieceBytes } from '../stores/saved';

const pieceTimeoutMs = 180_000;

/** Downloads what is missing of a file, a piece at a time. It stops once `afterPiece` says so. */
export async function downloadFile(
  accountId: number,
  url: string,
  afterPiece: () => Promise<boolean>,
): Promise<void> {
  const path = withoutSignature(url);
  for (let goesOn = true; goesOn; goesOn = await afterPiece()) {
    const file = await (await openSaved(accountId)).get('files', path);
    const from = file?.savedBytes ?? 0;
    if (isWhole(file)) return;
    const { response, content } = await fetchPiece(url, from);
    // A server that ignores the range sends the whole file.
    const isPartial = response.status === 206;
    const start = isPartial ? from : 0;
    const bytes = isPartial
      ? Number(response.headers.get('content-range')?.split('/')[1])
      : content.byteLength;
    const type = response.headers.get('content-type') ?? '';
    // A Wi-Fi login page may have answered instead, or the connection broken off.
    if (
      type.includes('html') ||
      content.byteLength !== (isPartial ? Math.min(pieceBytes, bytes - start) : bytes) ||
      !bytes
    ) {
      throw createRequestError(0);
    }
    const transaction = (await openSaved(accountId)).transaction(['files', 'pieces'], 'readwrite');
    const writes: Promise<unknown>[] = [
      transaction
        .objectStore('files')
        .put({ path, type, bytes, savedBytes: start + content.byteLength }),
    ];
    for (let at = 0; at < content.byteLength; at += pieceBytes) {
      writes.push(
        transaction
          .objectStore('pieces')
          .put(content.slice(at, at + pieceBytes), [path, (start + at) / pieceBytes]),
      );
    }
    await Promise.all([transaction.done, ...writes]);
  }
}

async function fetchPiece(
  url: string,
  from: number,
): Promise<{ response: Response; content: ArrayBuffer }> {
  const fail = () => Promise.reject(createRequestError(0));
  const response = await fetch(url, {
    headers: { range: `bytes=${from}-${from + pieceBytes - 1}` },
    // The browser's own cache would keep a second copy, and one that a logout does not remove.
    cache: 'no-store',
    signal: AbortSignal.timeout(pieceTimeoutMs),
  }).catch(fail);
  if (!response.ok)
    throw createRequestError(response.status, {
      message: 'One of its files could not be downloaded.',
    });
  return { response, content: await response.arrayBuffer().catch(fail) };
}

export async function readSavedFile(accountId: number, url: string): Promise<Blob | undefined> {
  const [database, path] = [await openSaved(accountId), withoutSignature(url)];
  const file = await database.get('files', path);
  return isWhole(file)
    ? new Blob(await database.getAll('pieces', getPieceRange(path)), { type: file.type })
    : undefined;
}

const getPieceRange = (path: string) => IDBKeyRange.bound([path, 0], [path, Infinity]);

/** Deletes the files that no item needs. A lesson and its course share theirs. */
export async function deleteUnusedFiles(accountId: number): Promise<void> {
  const transaction = (await openSaved(accountId)).transaction(
    ['items', 'files', 'pieces'],
    'readwrite',
  );
  const needed = new Set(
    (await transaction.objectStore('items').getAll()).flatMap(({ agreedPaths }) => agreedPaths),
  );
  for (const path of await transaction.objectStore('files').getAllKeys()) {
    if (needed.has(path)) continue;
    await transaction.objectStore('files').delete(path);
    await transaction.objectStore('pieces').delete(getPieceRange(path));
  }
  await transaction.done;
}
