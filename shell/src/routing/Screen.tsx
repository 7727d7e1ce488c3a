import { destinationOf } from '@vetportal/contract/destination';
import type { Host } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { headingOf } from '@vetportal/contract/page';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router-dom';
import styles from '../controls.module.css';
import { ModuleOutlet } from '../modules/ModuleOutlet';
import { useFetchingAhead } from './use-fetching-ahead';
import { usePageHeading } from './use-page-heading';

interface Props {
  host: Host;
  /** One release of each module. */
  chosen: Release[];
  /** The same releases, each followed by its fallbacks. */
  withFallbacks: Release[];
}

/** Renders the page, redirect or "No data" notice for the current URL. */
export function Screen({ host, chosen, withFallbacks }: Props): ReactNode {
  const { location, login } = host;
  const destination = destinationOf(chosen, location, login.audience);
  const { release, route } = destination.kind === 'page' ? destination : {};

  useFetchingAhead(destination, chosen, host);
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
        heading={headingOf(route)}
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
