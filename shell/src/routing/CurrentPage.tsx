import type { Host } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { getLoadingHeading } from '@vetportal/contract/page';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router-dom';
import styles from '../controls.module.css';
import { ModuleOutlet } from '../modules/ModuleOutlet';
import { resolvePermittedDestination } from './permitted-destination';
import { usePreloading } from './use-preloading';
import { usePageHeading } from './use-page-heading';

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
  const { release, route } = destination.kind === 'page' ? destination : {};

  usePreloading(destination, releases, host);
  usePageHeading(location.pathname, route);

  if (destination.kind === 'redirect') return <Navigate to={destination.to} replace />;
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
    <div className={styles.notice}>
      <Inbox size={40} strokeWidth={1.5} />
      <h1>No data</h1>
      <p>There is nothing on this page for your account.</p>
      <Link className={styles.button} to="/">
        Go to the home page
      </Link>
    </div>
  );
}
