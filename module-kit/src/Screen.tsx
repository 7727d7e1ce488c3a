import type { Host } from '@vetportal/contract/host';
import { Route, Routes } from '@vetportal/module-kit/router';
import type { ComponentType, PropsWithChildren, ReactNode } from 'react';
import { HostProvider } from './HostProvider';

interface Props {
  host: Host;
  /** The route's path, which names the page's parameters. */
  path: string;
  frame: ComponentType<PropsWithChildren>;
  screen: ComponentType;
  cacheKey: object;
}

/** A page or dialog inside its module's frame. The browser and the build both render this. */
export function Screen({ host, path, frame: Frame, screen: Page, cacheKey }: Props): ReactNode {
  return (
    <HostProvider host={host} cacheKey={cacheKey}>
      <Frame>
        <Routes>
          <Route path={path} element={<Page key={host.location.pathname} />} />
        </Routes>
      </Frame>
    </HostProvider>
  );
}
