import { formatTabTitle } from '@vetportal/contract/page';
import type { ManifestRoute } from '@vetportal/contract/manifest';
import { useEffect } from 'react';
import { useBranding } from '../branding/branding-store';

// Module-level state, so that it survives the remount that follows a change of login.
let lastHeading: HTMLElement | undefined;
/** The first page shown, after any redirects. The focus is not moved on that page. */
let firstPath: string | undefined;
let hasNavigated = false;

/**
 * Does on each navigation what a page load would: sets the tab's title, and moves the focus to the
 * top. Both depend on the page's `h1`, which appears only once its module and data have loaded.
 */
export function usePageHeading(pathname: string, route?: ManifestRoute, isRedirect = false): void {
  const portalName = useBranding().name;
  useEffect(() => {
    // The server may have sent the redirect's page as HTML, and a visitor may be typing in it.
    if (isRedirect) return;
    const main = document.querySelector('main') as HTMLElement;
    hasNavigated ||= firstPath !== undefined && firstPath !== pathname;
    if (hasNavigated) main.focus({ preventScroll: true });

    function syncWithHeading(): void {
      const heading = main.querySelector<HTMLElement>('h1:not([aria-hidden])') ?? undefined;
      // A route declares `heading` when its `h1`, such as a greeting, is unsuitable as a title.
      const name = route?.heading ? undefined : heading?.textContent;
      const title = formatTabTitle(name?.trim(), route?.title, portalName);
      if (document.title !== title) document.title = title;

      // A module keeps showing the previous page for a moment after a navigation.
      if (!heading || heading === lastHeading) return;
      lastHeading = heading;
      firstPath ??= pathname;
      if (hasNavigated && [main, document.body].includes(document.activeElement as HTMLElement)) {
        heading.tabIndex = -1;
        heading.focus({ preventScroll: true });
      }
    }

    syncWithHeading();
    const observer = new MutationObserver(syncWithHeading);
    observer.observe(main, { childList: true, characterData: true, subtree: true });
    return () => observer.disconnect();
  }, [pathname, route, isRedirect, portalName]);
}
