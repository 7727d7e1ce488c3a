import type { Call } from '@vetportal/contract/call';
import type { LinkPreviewFields } from '@vetportal/contract/template';
import { createContext, useSyncExternalStore, type ReactNode } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';

interface Prerendering {
  /** The response that the page's HTML is made with. */
  getResponse: (call: Call, input: unknown) => unknown;
  setLinkPreview?: (fields: Partial<LinkPreviewFields>) => void;
}

/** Set while the build renders a page, and for the render in which React takes its HTML over. */
export const PrerenderContext = createContext<Prerendering | undefined>(undefined);

const subscribeToNothing = () => () => undefined;

/**
 * False in a page's HTML, and in the one render that must match it. Put anything that only a
 * browser knows behind it.
 */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

/** The elements that contain a page's HTML. */
export const prerenderedElements = new WeakSet<Element>();

/** `createRoot`, except that it keeps a page's HTML, and so what has been typed and the focus. */
export function createOrHydrateRoot(element: Element): Root {
  if (!prerenderedElements.delete(element)) return createRoot(element);
  let root: Root | undefined;
  return {
    render(children: ReactNode) {
      if (root) root.render(children);
      // Where the HTML differs, as after a browser has translated it, React just renders it anew.
      else root = hydrateRoot(element, children, { onRecoverableError: () => undefined });
    },
    unmount: () => root?.unmount(),
  };
}
