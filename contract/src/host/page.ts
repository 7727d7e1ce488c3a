// What the server fills into the shell's HTML, besides the registry. Each slot is a comment, so
// that the page also works as it is, as when the previous release of the server still serves it.
import type { Country } from './countries';
import type { ManifestRead, ManifestRoute } from './manifest';

/** Where the page's first heading goes. */
export const headingSlot = '<!-- heading -->';

/** The id of the element whose `content` lists the page's first reads, as JSON. */
export const readsElementId = 'first-reads';

/** Chooses at each `<!-- India -->this<!-- Philippines: that -->`. */
export function pageFor(country: Country, page: string): string {
  return page.replace(
    /<!-- India -->(.*?)<!-- Philippines:(.*?)-->/gs,
    country === 'India' ? '$1' : '$2',
  );
}

/** The title of the browser's tab, from the most particular name to the least. */
export function tabTitle(...names: (string | undefined)[]): string {
  return [...new Set([...names, 'Vet Portal'])].filter(Boolean).join(' · ');
}

/** What stands at the top of a page until its module has come. */
export function headingOf(route?: ManifestRoute): string | undefined {
  return route?.heading ?? route?.title;
}

/** The calls that the page at this address is sure to make. */
export function readsAt(
  route: ManifestRoute,
  { pathname, search }: { pathname: string; search: string },
): ManifestRead[] {
  // A tab, a filter or a page number would make them other calls.
  if (search) return [];
  let json = JSON.stringify(route.reads ?? []);
  const given = pathname.split('/');
  for (const [index, name] of route.path.split('/').entries()) {
    const slot = JSON.stringify(name);
    if (!name.startsWith(':') || !json.includes(slot)) continue;
    const id = given[index] ?? '';
    if (!/^[1-9]\d{0,8}$/.test(id)) return [];
    json = json.replaceAll(`:${slot}`, `:${id}`);
  }
  return JSON.parse(json) as ManifestRead[];
}
