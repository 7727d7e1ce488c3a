import type { ParcelProps } from '@vetportal/contract/host';
import { rescuePath, type Release } from '@vetportal/contract/manifest';
import { CloudOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from '../controls.module.css';
import { reportFailure } from './report-failure';
import { MountedParcel } from './MountedParcel';

interface Props extends Omit<ParcelProps, 'onCrash'> {
  /** The release to show, then those to fall back to. */
  releases: Release[];
  /** The heading to show while the module loads. */
  heading?: string;
}

/** Shows a module. If it crashes, tries the fallback releases, then offers Retry in its place. */
export function ModuleOutlet({ releases, ...props }: Props): ReactNode {
  const { location, login } = props.host;
  const [failed, setFailed] = useState({ versions: [] as string[], locationKey: location.key });
  const release = releases.find(({ version }) => !failed.versions.includes(version));
  const tryAgain = () => setFailed({ versions: [], locationKey: location.key });

  if (release) {
    const onCrash = (error: unknown) => {
      void reportFailure(release, error);
      setFailed(({ versions }) => ({
        versions: [...versions, release.version],
        locationKey: location.key,
      }));
    };
    return <MountedParcel key={release.version} release={release} {...props} onCrash={onCrash} />;
  }

  // Following any link is a retry too.
  if (failed.locationKey !== location.key) tryAgain();
  const mayBeAdmin = login.audience === 'admin' || /^\/(login|admin)/.test(location.pathname);
  return (
    <div className={styles.notice} role="alert">
      <CloudOff size={40} strokeWidth={1.5} />
      <h1>This page could not be shown</h1>
      <p>Check your connection and try again. The rest of the portal still works.</p>
      <button className={styles.primary} onClick={tryAgain}>
        Retry
      </button>
      {mayBeAdmin && <Link to={rescuePath}>Admins: roll back a release</Link>}
    </div>
  );
}
