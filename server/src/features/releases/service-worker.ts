import { serviceWorkerPath } from '@vetportal/contract/page';
import type { FastifyInstance } from 'fastify';
import type { RegistryReader } from './registry';

/** Takes the place of a browser's worker, and removes itself. Saved lessons and unsent work stay. */
const removingWorker = `addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(registration.unregister()));
`;

/** Serves the live shell's service worker at a fixed address, where browsers look for a newer one. */
export function serveServiceWorker(app: FastifyInstance, readRegistry: RegistryReader): void {
  app.get(serviceWorkerPath, { config: { audience: 'public' } }, async (_request, reply) => {
    const { serviceWorker } = await readRegistry();
    reply.type('text/javascript; charset=utf-8').header('cache-control', 'no-cache');
    return serviceWorker ?? removingWorker;
  });
}
