/** Where to go after logging in: `next` if it is a same-origin path, or else home. */
export function toSafeRedirect(next: unknown): string {
  if (typeof next !== 'string' || !next.startsWith('/')) return '/';
  try {
    // Parsed as a browser would, which reads `//host` and `/\host` as other sites.
    const { origin, pathname, search, hash } = new URL(next, location.origin);
    return origin === location.origin && !pathname.startsWith('//')
      ? pathname + search + hash
      : '/';
  } catch {
    return '/';
  }
}
