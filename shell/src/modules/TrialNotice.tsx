import { trialCookie, type RegistryEntry } from '@vetportal/contract/manifest';
import type { ReactNode } from 'react';
import styles from '../controls.module.css';

function endTrial(): void {
  document.cookie = `${trialCookie}=; path=/; max-age=0`;
  location.reload();
}

/** Reminds whoever is trying a release that others do not see what they see. */
export function TrialNotice({ entries }: { entries: RegistryEntry[] }): ReactNode {
  const trialReleases = entries
    .filter(({ onTrial }) => onTrial)
    .map(({ live }) => `${live?.name} ${live?.version}`);
  if (trialReleases.length === 0) return null;
  return (
    <aside className={styles.trial} aria-label="Release on trial">
      You are trying {trialReleases.join(', ')} in this browser.{' '}
      <button onClick={endTrial}>Stop trying</button>
    </aside>
  );
}
