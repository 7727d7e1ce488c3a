import type { Audience } from '@vetportal/contract/audience';
import { resolveDestination, type PageDestination } from '@vetportal/contract/destination';
import { findPreloadedExtensions, withExtensionReads } from '@vetportal/contract/extensions';
import type { ManifestRead, Release } from '@vetportal/contract/manifest';
import { resolveReads } from '@vetportal/contract/page';

const maxRedirects = 3;

/** The screen that a browser is likely to show. */
export interface InitialScreen extends PageDestination {
  /** After any redirects. */
  address: ReturnType<typeof splitUrl>;
  reads: ManifestRead[];
}

export function splitUrl(url: string): { pathname: string; search: string; hash: string } {
  const pathname = url.replace(/\?.*/s, '');
  return { pathname, search: url.slice(pathname.length), hash: '' };
}

/** Follows the same redirects as the shell will, such as a visitor's to the login page. */
export function predictInitialScreen(
  url: string,
  releases: Release[],
  audience: Audience,
): InitialScreen | undefined {
  let address = splitUrl(url);
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    const destination = resolveDestination(releases, address, audience);
    if (destination.kind === 'no-data') break;
    if (destination.kind === 'page') {
      // Only the extensions' calls: their files would share the line with the page's and delay it,
      // so the shell preloads those. The cookie does not say what an admin may do.
      const extensions = findPreloadedExtensions(releases, destination, audience).filter(
        ({ extension }) => audience !== 'admin' || !extension.permission,
      );
      const reads = resolveReads(withExtensionReads(destination.route, extensions), address);
      return { ...destination, address, reads };
    }
    address = splitUrl(destination.to);
  }
  return undefined;
}
