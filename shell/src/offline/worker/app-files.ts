import { rescuePath } from '@vetportal/contract/manifest';
import { assetCacheName, offlinePagePath } from '../stores/assets';
import type { FetchHandler } from './scope';

/** After this, a network that neither answers nor fails gives way to the stored page. */
const pageTimeoutMs = 6000;

const findStored = (path: string) =>
  caches.match(path, { cacheName: assetCacheName, ignoreVary: true }).catch(() => undefined);

/** A released file's content never changes. */
export const handleAsset: FetchHandler = ({ request }, { pathname }) => {
  if (!pathname.startsWith('/assets/')) return undefined;
  return findStored(pathname).then((stored) => stored ?? fetch(request));
};

/** The server's own pages and files. `/rescue` must work however broken this worker is. */
const isServers = (path: string) =>
  path === rescuePath || /^\/(api|files|assets|healthz|metrics)(\/|$)/.test(path);

async function loadPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, pageTimeoutMs));
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  // A proxy answers 502 to 504 while the portal behind it is down.
  if (response && response.status < 502) return response;
  return (await findStored(offlinePagePath)) ?? fresh;
}

/** The network comes first, so that a release or a rollback takes effect at the next load. */
export const handlePage: FetchHandler = ({ request }, { pathname }) =>
  request.mode === 'navigate' && !isServers(pathname) ? loadPage(request) : undefined;
