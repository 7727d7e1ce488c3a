import type { FastifyInstance } from 'fastify';
import { lookup } from 'mime-types';
import parseRange from 'range-parser';
import { ForbiddenError, NotFoundError } from '../errors';
import type { Storage } from '../storage/storage';
import { storageKeyOf } from './files';
import { filesPath, type Signer } from './signed-urls';

interface Download {
  Params: { key: string };
  Querystring: Record<string, unknown>;
}

/**
 * A direct address signed with temporary credentials ends when they do, and the SDK renews those
 * five minutes ahead. That is also why calls give the portal's own address, which outlasts them.
 */
const redirectSeconds = 240;

/** Serves stored files at their signed addresses, whole or in part, or sends the browser to them. */
export function serveFiles(app: FastifyInstance, storage: Storage, signer: Signer): void {
  app.get<Download>(
    `${filesPath}:key`,
    { config: { audience: 'public' } },
    async (request, reply) => {
      const secondsLeft = signer.secondsLeft(filesPath + request.params.key, request.query);
      if (!secondsLeft)
        throw new ForbiddenError('This link has expired. Reload the page for a new one.');
      const key = storageKeyOf(request.params.key);
      const type = lookup(key) || 'application/octet-stream';
      if (storage.direct) {
        return reply
          .header('cache-control', `private, max-age=${Math.min(secondsLeft, redirectSeconds)}`)
          .redirect(await storage.direct.url(key, { type, seconds: secondsLeft }));
      }

      const size = await storage.size(key);
      if (size === null) throw new NotFoundError('There is no such file.');

      const ranges = parseRange(size, request.headers.range ?? '', { combine: true });
      if (ranges === -1) {
        reply.code(416).header('content-range', `bytes */${size}`);
        return { message: 'That range is outside the file.', code: 'invalid_input' };
      }
      // HTTP lets a server answer several ranges, or a header it cannot read, with the whole file.
      const range =
        ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
      if (range)
        reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
      return reply
        .type(type)
        .headers({
          'accept-ranges': 'bytes',
          'cache-control': `private, max-age=${secondsLeft}, immutable`,
          'content-length': range ? range.end - range.start + 1 : size,
        })
        .send(await storage.read(key, range));
    },
  );
}
