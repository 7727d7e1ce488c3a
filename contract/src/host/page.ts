// What the server inserts into the shell's HTML, besides the registry. Each placeholder is an HTML
// comment, so the page also works unfilled, as when the server's previous release serves it.
import type { Country } from './countries';
import type { ManifestRead, ManifestRoute } from './manifest';

/** Where the page's first heading goes. */
export const headingPlaceholder = '<!-- heading -->';

/** The id of the element whose `content` lists the page's first reads, as JSON. */
export const readsElementId = 'first-reads';

/** The id of the element whose `content` is the most bytes that a video may have. */
export const videoLimitElementId = 'max-video-bytes';

/** Where the live shell's service worker is served. Browsers remember it, so it must never move. */
export const serviceWorkerPath = '/service-worker.js';

/** Keeps the country's branch of each `<!-- India -->this<!-- Philippines: that -->` block. */
export function selectCountryMarkup(country: Country, html: string): string {
  return html.replace(
    /<!-- India -->(.*?)<!-- Philippines:(.*?)-->/gs,
    country === 'India' ? '$1' : '$2',
  );
}

/** The title of the browser's tab. Pass the most specific name first, and the portal's last. */
export function formatTabTitle(...names: (string | undefined)[]): string {
  return [...new Set(names)].filter(Boolean).join(' · ');
}

/** The heading to show while a page's module is loading. */
export function getLoadingHeading(route?: ManifestRoute): string | undefined {
  return route?.heading ?? route?.title;
}

/** The route's read-ahead calls, with the ids from the URL filled in. */
export function resolveReads(
  route: ManifestRoute,
  { pathname, search }: { pathname: string; search: string },
): ManifestRead[] {
  // A tab, a filter or a page number in the query string would change the calls' input.
  if (search) return [];
  let json = JSON.stringify(route.reads ?? []);
  const pathSegments = pathname.split('/');
  for (const [index, name] of route.path.split('/').entries()) {
    const placeholder = JSON.stringify(name);
    if (!name.startsWith(':') || !json.includes(placeholder)) continue;
    const id = pathSegments[index] ?? '';
    if (!/^[1-9]\d{0,8}$/.test(id)) return [];
    json = json.replaceAll(`:${placeholder}`, `:${id}`);
  }
  return JSON.parse(json) as ManifestRead[];
}
