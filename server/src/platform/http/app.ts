import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import { maxBodyBytes, maxFormParts } from '@vetportal/contract/limits';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { MINUTE } from '../clock';
import { NotFoundError } from '../errors';
import type { Platform } from '../platform';
import { guardRoutes, type TokenResolvers } from './access';
import { sendErrorResponse } from './error-handler';
import { limitRequests, type TimeLimits } from './request-limits';

/** `storage` is the origin that browsers fetch files from, if that is not the portal's own. */
const getCspDirectives = (storage: string[]) => ({
  defaultSrc: ["'self'"],
  connectSrc: ["'self'", ...storage],
  scriptSrc: ["'self'"],
  // antd writes its styles into the page.
  styleSrc: ["'self'", "'unsafe-inline'"],
  // `blob:` shows a picture or a video that has been chosen but not yet uploaded.
  imgSrc: ["'self'", 'blob:', 'data:', ...storage],
  mediaSrc: ["'self'", 'blob:', ...storage],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
});

/** A Fastify instance with the hooks and plugins that apply to every route, but no routes yet. */
export async function createApp(
  { log, settings, storage }: Platform,
  tokenResolvers: TokenResolvers,
  timeLimits: TimeLimits,
): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = log;
  const app = Fastify({
    loggerInstance,
    genReqId: () => randomUUID(),
    bodyLimit: maxBodyBytes,
    // Ends a download that is no longer being read.
    connectionTimeout: timeLimits.respondingWithFiles + MINUTE,
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: sendErrorResponse,
    // While shutting down, still serve requests that a load balancer sends on an open connection.
    return503OnClosing: false,
  });

  // Fastify's plugin for it would build these afresh for every request.
  const setSecurityHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: getCspDirectives(storage.direct ? [storage.direct.origin] : []),
    },
    strictTransportSecurity: settings.publicUrl.startsWith('https:') && {
      includeSubDomains: false,
    },
    xFrameOptions: { action: 'deny' },
  });
  app.addHook('onRequest', (request, reply, done) => {
    setSecurityHeaders(request.raw, reply.raw, () => done());
  });
  await app.register(cookie);
  await app.register(multipart, {
    // `readForm` enforces each call's own file size limits.
    limits: { fileSize: Infinity, fieldSize: maxBodyBytes, ...maxFormParts },
  });

  // So that an error that a user reports can be found in the log.
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  limitRequests(app, timeLimits);
  guardRoutes(app, tokenResolvers);
  app.setErrorHandler(sendErrorResponse);
  app.setNotFoundHandler(() => {
    throw new NotFoundError('There is no such address.');
  });
  return app;
}
