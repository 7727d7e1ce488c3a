// The server may have put a visitor's page into the HTML. It stays where it is until its module
// takes it over, so what has been typed, the focus and the scroll position all last.
import type { ParcelProps } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { withNext } from '@vetportal/contract/portal-path';
import { prerenderedElementId, responsesElementId } from '@vetportal/contract/template';

export interface PrerenderedPage {
  element: HTMLElement;
  responses: Record<string, unknown>;
}

let unclaimed = document.getElementById(prerenderedElementId);

/** Removes the page, unless a module has claimed it. */
export function discardPrerenderedPage(): void {
  unclaimed?.remove();
  unclaimed = null;
}

/** If the server sent the login page in place of a preview, goes to its address. */
export function followServerToLogin(): void {
  if (unclaimed?.dataset.loginInstead !== 'true') return;
  const { pathname, search, hash } = location;
  history.replaceState(null, '', withNext('/login', pathname + search + hash));
}

/** The page, if it is this release's page for this route. Only the first caller gets it. */
export function claimPrerenderedPage(
  { name, version }: Release,
  show: ParcelProps['show'],
): PrerenderedPage | undefined {
  const element = unclaimed;
  const { module, version: pageVersion, path } = element?.dataset ?? {};
  const isSame = module === name && pageVersion === version && 'path' in show && path === show.path;
  if (!element || !isSame) return undefined;
  unclaimed = null;
  const json = document.getElementById(responsesElementId)?.textContent ?? '{}';
  return { element, responses: JSON.parse(json) as PrerenderedPage['responses'] };
}
