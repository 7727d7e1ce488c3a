// The page may be there before React: a visitor's from the server, a vet's from the early script.
// It stays until its module takes it over, so typed text, the focus and the scroll position last.
import type { ParcelProps } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { withNext } from '@vetportal/contract/portal-path';
import { prerenderedElementId, responsesElementId } from '@vetportal/contract/template';

export interface PrerenderedPage {
  element: HTMLElement;
  responses: Record<string, unknown>;
}

let isClaimed = false;

const findUnclaimed = () => (isClaimed ? null : document.getElementById(prerenderedElementId));

/** Removes the page, unless a module has claimed it. */
export function discardPrerenderedPage(): void {
  findUnclaimed()?.remove();
}

/** If the server sent the login page in place of a preview, goes to its address. */
export function followServerToLogin(): void {
  if (findUnclaimed()?.dataset.loginInstead !== 'true') return;
  const { pathname, search, hash } = location;
  history.replaceState(null, '', withNext('/login', pathname + search + hash));
}

/** The page, if it is this release's page for this route. Only the first caller gets it. */
export function claimPrerenderedPage(
  { name, version }: Release,
  show: ParcelProps['show'],
): PrerenderedPage | undefined {
  const element = findUnclaimed();
  const { module, version: pageVersion, path } = element?.dataset ?? {};
  const isSame = module === name && pageVersion === version && 'path' in show && path === show.path;
  if (!element || !isSame) return undefined;
  isClaimed = true;
  const json = document.getElementById(responsesElementId)?.textContent ?? '{}';
  return { element, responses: JSON.parse(json) as PrerenderedPage['responses'] };
}
