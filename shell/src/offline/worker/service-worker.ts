// The portal's one service worker. It only reads what pages have stored, and names no module.
import { handleAsset, handlePage } from './app-files';
import { handleSavedFile } from './saved-files';
import { worker, type FetchHandler } from './scope';

/** A request that none of these takes goes to the network as if there were no worker. */
const handlers: FetchHandler[] = [handleAsset, handleSavedFile, handlePage];

// A new worker takes over at once, so that a broken one is replaced with its tabs still open.
worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const url = new URL(event.request.url);
  if (url.origin !== location.origin) return;
  for (const handle of handlers) {
    const response = handle(event, url);
    if (response) return event.respondWith(response);
  }
});
