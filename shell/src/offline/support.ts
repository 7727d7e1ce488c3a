import { embeddedRegistry } from '../modules/registry';

/**
 * Whether the portal can open here with no connection. Browsers allow a service worker only over
 * HTTPS, and a development server, whose shell has no version, must never be served from a cache.
 */
export const canWorkOffline = 'serviceWorker' in navigator && embeddedRegistry.shell !== '';
