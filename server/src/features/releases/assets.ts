import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants, gzip } from 'node:zlib';
import { getAssetUrl, isCompressible } from '@vetportal/contract/manifest';
import type { FastifyInstance } from 'fastify';
import { lookup } from 'mime-types';
import { NotFoundError } from '../../platform/errors';
import { getQuietLevel } from '../../platform/log';
import type { Storage } from '../../platform/storage/storage';
import { negotiateEncoding, encodingExtensions } from '../../platform/http/encoding';

const safeName = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

// A module with its own webpack configuration may list source maps among its files.
const sourceMapName = /\.(m?js|css)\.map$/i;

/** Whether a file's name stays inside its module's folder. */
export const isSafeName = (name: string): boolean => safeName.test(name) && name.length <= 200;

const getAssetKey = (module: string, file: string) => `modules/${module}/${file}`;

export function computeIntegrity(content: Buffer): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

/** Stores a released file and its compressed forms. Reuses the build's Brotli if it matches. */
export async function storeAsset(
  storage: Storage,
  module: string,
  file: { name: string; content: Buffer; brotli?: Buffer },
): Promise<void> {
  const key = getAssetKey(module, file.name);
  await storage.put(key, file.content);
  if (!isCompressible(file.name)) return;
  await storage.put(key + encodingExtensions.gzip, await promisify(gzip)(file.content));
  await storage.put(key + encodingExtensions.br, await compressBrotli(file.content, file.brotli));
}

async function compressBrotli(content: Buffer, precompressed?: Buffer): Promise<Buffer> {
  const limit = { maxOutputLength: content.length + 1 };
  const decompressed =
    precompressed && (await promisify(brotliDecompress)(precompressed, limit).catch(() => null));
  if (precompressed && decompressed?.equals(content)) return precompressed;
  return promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });
}

export async function hasAsset(storage: Storage, module: string, file: string): Promise<boolean> {
  return (await storage.size(getAssetKey(module, file))) !== null;
}

export function readAsset(
  storage: Storage,
  module: string,
  file: string,
): ReturnType<Storage['read']> {
  return storage.read(getAssetKey(module, file));
}

export function serveAssets(app: FastifyInstance, storage: Storage): void {
  app.get<{ Params: { module: string; '*': string } }>(
    getAssetUrl(':module', '*'),
    { config: { audience: 'public' }, logLevel: getQuietLevel(app.log) },
    async ({ params, headers }, reply) => {
      const { module, '*': file } = params;
      const encoding = isCompressible(file)
        ? negotiateEncoding(headers['accept-encoding'])
        : undefined;
      const key = getAssetKey(module, file) + (encoding ? encodingExtensions[encoding] : '');
      const isServed = isSafeName(module) && isSafeName(file) && !sourceMapName.test(file);
      const size = isServed ? await storage.size(key) : null;
      if (size === null) throw new NotFoundError('There is no such file.');
      if (encoding) reply.header('content-encoding', encoding);
      return reply
        .type(lookup(file) || 'application/octet-stream')
        .headers({
          'cache-control': 'public, max-age=31536000, immutable',
          'content-length': size,
          // A worker runs under its own script's CSP, and the pdf.js worker needs WebAssembly to
          // decode scanned pages.
          'content-security-policy':
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
          vary: 'accept-encoding',
        })
        .send(await storage.read(key));
    },
  );
}
