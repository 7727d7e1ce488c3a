import type { Call } from '@vetportal/contract/call';
import type { ParcelProps } from '@vetportal/contract/host';
import { Fragment, type ReactNode } from 'react';
import type { ComponentLoader, ModuleDeclaration } from './declaration';
import { PrerenderContext, useIsHydrated } from './prerender/hydration';
import { Screen } from './Screen';
import { preloadComponent, useLazyComponent } from './use-lazy-component';

type Props = ParcelProps & { declaration: ModuleDeclaration };

const noFrame = () => Promise.resolve({ default: Fragment });

/** Loads the code for the first render. Meanwhile the shell keeps showing the page's heading. */
export async function loadFirstScreen(props: Props): Promise<void> {
  await Promise.all([
    preloadComponent(props.declaration.frame ?? noFrame),
    preloadComponent(getScreenLoader(props)),
  ]);
}

/** Shows the page or dialog that the shell asks for. */
export function ModuleRoot(props: Props): ReactNode {
  const { host, show, declaration, prerenderedWith } = props;
  const isHydrated = useIsHydrated();
  const getResponse = ({ path }: Call) => prerenderedWith?.[path];
  const frame = useLazyComponent(declaration.frame ?? noFrame);
  const screen = useLazyComponent(getScreenLoader(props));
  // The shell's CSS draws a spinner for `data-loading`.
  if (!frame || !screen) return <div role="status" aria-label="Loading" data-loading />;

  return (
    <PrerenderContext value={isHydrated ? undefined : { getResponse }}>
      <Screen
        {...{ host, frame, screen }}
        path={'path' in show ? show.path : '*'}
        cacheKey={declaration}
      />
    </PrerenderContext>
  );
}

function getScreenLoader({ show, host, declaration }: Props): ComponentLoader {
  if ('dialog' in show) {
    const dialog = declaration.dialogs?.[show.dialog];
    if (dialog) return dialog;
  } else {
    const route = declaration.routes.find(
      ({ path, audience }) => path === show.path && audience.includes(host.login.audience),
    );
    if (route && 'page' in route) return route.page;
  }
  throw new Error(`This module has no screen for ${JSON.stringify(show)}.`);
}
