import { preparingMessage } from '@vetportal/contract/conversions';
import type { PictureWidth } from '@vetportal/contract/limits';
import contentDisposition from 'content-disposition';
import { not, sql, type SQL } from 'drizzle-orm';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { lookup } from 'mime-types';
import parseRange from 'range-parser';
import { findPlayableKey, isUnplayable } from '../conversions/playable';
import { prepareSql } from '../db/prepared';
import { ConflictError, firstOrNotFound, ForbiddenError, NotFoundError } from '../errors';
import type { Platform } from '../platform';
import type { Storage } from '../storage/storage';
import { loadUnusedFileCondition, toStorageKey } from './files';
import { findKeyForWidth, parsePictureWidth } from './resized-pictures';
import { filesPath, personalFilesPath, type Signer } from './signed-urls';
import { files } from './tables';

interface Download {
  Params: { key: string };
  Querystring: Record<string, unknown>;
}

/**
 * A presigned URL expires with the temporary credentials that signed it, and the SDK renews those
 * five minutes early. That is also why calls return the portal's own URL, which lasts longer.
 */
const redirectSeconds = 240;

const options = { config: { audience: 'public' } } as const;

function requireSignature(signer: Signer, path: string, request: FastifyRequest<Download>): number {
  const secondsLeft = signer.secondsLeft(path + request.params.key, request.query);
  if (secondsLeft) return secondsLeft;
  throw new ForbiddenError('This link has expired. Reload the page for a new one.');
}

/** Serves stored files at their signed URLs, with range support, or redirects to the storage. */
export function serveFiles(app: FastifyInstance, platform: Platform): void {
  const { db, storage, signer } = platform;

  app.get<Download>(`${filesPath}:key`, options, async (request, reply) => {
    const secondsLeft = requireSignature(signer, filesPath, request);
    const asked = request.params.key;
    const playable = isUnplayable(asked) ? await findPlayableKey(db, asked) : asked;
    if (!playable) throw new ConflictError(preparingMessage);
    const key = await findKeyForWidth(platform, playable, parsePictureWidth(request.query.width));
    if (!storage.direct) {
      return sendFile(reply, storage, key, `private, max-age=${secondsLeft}, immutable`);
    }
    const direct = await storage.direct.url(key, { type: getMimeType(key), seconds: secondsLeft });
    const maxAge = Math.min(secondsLeft, direct.seconds, redirectSeconds);
    return reply.header('cache-control', `private, max-age=${maxAge}`).redirect(direct.url);
  });

  serveRevocableFiles(app, platform, personalFilesPath, async () =>
    not(await loadUnusedFileCondition(db)),
  );
}

/**
 * Serves files at signed URLs under `path`, each only while its row meets a condition. They are
 * never cached, and never redirected to S3, whose URL would go on working.
 */
export function serveRevocableFiles(
  app: FastifyInstance,
  { db, storage, signer }: Platform,
  path: string,
  getCondition: () => SQL | Promise<SQL>,
): void {
  app.get<Download>(`${path}:key`, options, async (request, reply) => {
    requireSignature(signer, path, request);
    const { key } = request.params;
    // Prepared, because a condition over every table that refers to files is slow to plan.
    // The statement is named after its text, so it follows a migration that changes those tables.
    const findServedFile = prepareSql<{ name: string }>(sql`
      select ${files.name} from ${files}
      where ${files.key} = ${sql.placeholder('key')} and (${await getCondition()})`);
    const { name } = firstOrNotFound(await findServedFile(db, { key }), 'file');
    if (request.query.attachment) reply.header('content-disposition', contentDisposition(name));
    return sendFile(reply, storage, toStorageKey(key), 'no-store');
  });
}

/** Sends a stored picture, or its WebP of this width. It never redirects to the storage. */
export async function sendPicture(
  reply: FastifyReply,
  platform: Platform,
  key: string,
  width: PictureWidth | undefined,
  cacheControl: string,
): Promise<unknown> {
  const storageKey = await findKeyForWidth(platform, key, width);
  return sendFile(reply, platform.storage, storageKey, cacheControl);
}

/** Makes the URL of a vet's own file save it under its name. An app's browser may show no PDF. */
export const toAttachmentUrl = (personalUrl: string | null): string | null =>
  personalUrl && `${personalUrl}&attachment=true`;

const getMimeType = (key: string) => lookup(key) || 'application/octet-stream';

async function sendFile(
  reply: FastifyReply,
  storage: Storage,
  key: string,
  cacheControl: string,
): Promise<unknown> {
  const size = await storage.size(key);
  if (size === null) throw new NotFoundError('There is no such file.');

  const ranges = parseRange(size, reply.request.headers.range ?? '', { combine: true });
  if (ranges === -1) {
    reply.code(416).header('content-range', `bytes */${size}`);
    return { message: 'That range is outside the file.', code: 'invalid_input' };
  }
  // HTTP allows the whole file in response to several ranges or a malformed header.
  const range =
    ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  return reply
    .type(getMimeType(key))
    .headers({
      'accept-ranges': 'bytes',
      'cache-control': cacheControl,
      'content-length': range ? range.end - range.start + 1 : size,
    })
    .send(await storage.read(key, range));
}
