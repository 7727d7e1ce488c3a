import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { ReadableStream } from 'node:stream/web';
import { DataStore, MemoryLocker, Server, Upload } from '@tus/server';
import type { FileSizeLimits } from '@vetportal/contract/limits';
import { uploadsPath } from '@vetportal/contract/uploads';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { UnauthorizedError } from '../errors';
import { createFairQueue } from '../fair-queue';
import { assertAdminHasPermissions, type Caller } from '../http/access';
import { toErrorKind } from '../http/error-handler';
import type { Uploads } from './uploads';

const version = '1.0.0';
const extensions = ['creation', 'termination'];

/** One sender's uploads, as the tus server needs to see them. */
class SenderStore extends DataStore {
  override extensions = extensions;

  constructor(
    private readonly uploads: Uploads,
    private readonly sender: Caller,
  ) {
    super();
  }

  override async create(upload: Upload): Promise<Upload> {
    const { id, size = 0, metadata } = upload;
    const file = { id, bytes: size, name: metadata?.filename ?? '', kind: metadata?.kind ?? '' };
    await this.uploads.begin(this.sender, file);
    return upload;
  }

  override async getUpload(id: string): Promise<Upload> {
    const { bytes, received } = await this.uploads.find(this.sender.id, id);
    return new Upload({ id, size: bytes, offset: received });
  }

  override async write(piece: Readable, id: string, offset: number): Promise<number> {
    const { bytes } = await this.uploads.find(this.sender.id, id);
    return offset === bytes ? offset : this.uploads.partials.write(id, offset, piece);
  }

  override async remove(id: string): Promise<void> {
    await this.uploads.find(this.sender.id, id);
    await this.uploads.remove([id]);
  }
}

/** Serves the tus protocol, with the same authentication and error shape as any call. */
export function serveUploads(app: FastifyInstance, uploads: Uploads, limits: FileSizeLimits): void {
  const locker = new MemoryLocker();
  // Anyone who signs up can upload, and the concurrency limits on calls do not cover these routes.
  const enqueue = createFairQueue({ runningPerOwner: 6, maxPerOwner: 50 });

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    if (!request.caller) throw new UnauthorizedError('Please log in.');
    assertAdminHasPermissions(request.caller);
    let storeError: Error | undefined;
    const tus = new Server({
      path: uploadsPath,
      datastore: new SenderStore(uploads, request.caller),
      locker,
      relativeLocation: true,
      allowedOrigins: [],
      namingFunction: () => randomUUID(),
      onResponseError(_, error) {
        if (!('status_code' in error)) storeError = error;
        return undefined;
      },
    });
    const serve = () => tus.handleWeb(toWebRequest(request));
    const { id, audience } = request.caller;
    const response = await (audience === 'admin' ? serve() : enqueue(id, serve));
    // The rest of a rejected piece is not worth receiving.
    if (!response.ok && request.method === 'PATCH') reply.header('connection', 'close');
    if (storeError) throw storeError;

    response.headers.delete('content-length');
    response.headers.delete('content-type');
    // Asking for an extension that is not offered is the sender's fault, though tus calls it a 501.
    const status = response.status === 501 ? 400 : response.status;
    reply.code(status).headers(Object.fromEntries(response.headers));
    if (response.ok) return reply.send();
    return reply.send({ message: (await response.text()).trim(), code: toErrorKind(status) });
  }

  void app.register((scope, _, done) => {
    // The body stays unread, for the tus server to stream.
    scope.addContentTypeParser('application/offset+octet-stream', (_request, _body, parsed) =>
      parsed(null),
    );
    // The protocol requires this header on every response, errors included.
    scope.addHook('onSend', (_request, reply, payload, sent) => {
      reply.header('tus-resumable', version);
      sent(null, payload);
    });
    scope.options(uploadsPath, { config: { audience: 'public' } }, (_request, reply) =>
      reply
        .code(204)
        .headers({ 'tus-version': version, 'tus-extension': extensions.join() })
        .send(),
    );
    const maxFileBytes = Math.max(...Object.values(limits));
    const config = {
      audience: 'signed-in',
      handlesFiles: true,
      maxFileBytes,
      isResumable: true,
    } as const;
    scope.route({ method: 'POST', url: uploadsPath, config, handler });
    scope.route({
      method: ['HEAD', 'PATCH', 'DELETE'],
      url: `${uploadsPath}/:id`,
      config,
      handler,
    });
    done();
  });
}

function toWebRequest({ method, url, headers, raw }: FastifyRequest): Request {
  const unread = { [Symbol.asyncIterator]: () => raw.iterator({ destroyOnReturn: false }) };
  const init = {
    method,
    headers: Object.entries(headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]),
    // Not by `Readable.toWeb`, which in Node 20 buffers far ahead of the disk.
    body: method === 'PATCH' ? (ReadableStream.from(unread) as RequestInit['body']) : null,
    duplex: 'half' as const,
  };
  return new Request(new URL(url, 'http://portal.invalid'), init);
}
