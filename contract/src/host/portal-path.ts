const maxPathLength = 2048;
const anyOrigin = 'https://portal.invalid';

/** The home page, the ways in, and what the server answers with something other than a page. */
const excludedPaths = /^\/(login|signup|api|assets|files|healthz|metrics|demo)?(\/|$)/i;

/**
 * `value` as the path, query and fragment of a page that is worth returning to after logging in or
 * approval. It is null for anything else, and always for an address on another site.
 */
export function toPortalPath(value: unknown): string | null {
  if (typeof value !== 'string' || !value.startsWith('/')) return null;
  try {
    // Parsed as a browser would, which reads `//host` and `/\host` as other sites.
    const { origin, pathname, search, hash } = new URL(value, anyOrigin);
    const path = pathname + search + hash;
    const isPage = origin === anyOrigin && !excludedPaths.test(decodeURIComponent(pathname));
    return isPage && path.length <= maxPathLength ? path : null;
  } catch {
    return null;
  }
}

/** The page that the `next` parameter of a query string names, or null. */
export const readNext = (search: string): string | null =>
  toPortalPath(new URLSearchParams(search).get('next'));

/** `path`, with a `next` parameter if there is a page to go on to. */
export const withNext = (path: string, next: string | null): string =>
  next ? `${path}?next=${encodeURIComponent(next)}` : path;
