import type { Host } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { getLoadingHeading } from '@vetportal/contract/page';
import { useLayoutEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { ModuleOutlet } from '../modules/ModuleOutlet';
import { discardPrerenderedPage } from '../prerender/prerendered-page';
import { NoDataNotice } from './NoDataNotice';
import { resolvePermittedDestination } from './permitted-destination';
import { usePreloading } from './use-preloading';
import { usePageHeading } from './use-page-heading';
import { useStoredDestination } from './use-stored-destination';

interface Props {
  host: Host;
  /** One release of each module. */
  releases: Release[];
  /** The same releases, each followed by its fallbacks. */
  withFallbacks: Release[];
}

/** Renders the page, redirect or "No data" notice for the current URL. */
export function CurrentPage({ host, releases, withFallbacks }: Props): ReactNode {
  const { location, login } = host;
  const destination = resolvePermittedDestination(releases, host);
  const storedPath = useStoredDestination(releases, host);
  const { release, route } = destination.kind === 'page' ? destination : {};

  usePreloading(destination, releases, host);
  usePageHeading(location.pathname, route, destination.kind === 'redirect');
  // By now the page's module has claimed the HTML, if that is its own.
  useLayoutEffect(() => {
    if (destination.kind !== 'redirect') discardPrerenderedPage();
  });

  if (destination.kind === 'redirect') return <Navigate to={destination.to} replace />;
  if (storedPath) return <Navigate to={storedPath} replace />;
  if (release && route) {
    const hasPage = ({ name, routes }: Release) =>
      name === release.name &&
      routes.some(
        ({ path, audience, redirect }) =>
          path === route.path && audience.includes(login.audience) && !redirect,
      );
    return (
      <ModuleOutlet
        key={release.container}
        releases={withFallbacks.filter(hasPage)}
        heading={getLoadingHeading(route)}
        host={host}
        show={{ path: route.path }}
      />
    );
  }
  return (
    <NoDataNotice nextStep={destination.kind === 'no-data' ? destination.nextStep : undefined} />
  );
}
