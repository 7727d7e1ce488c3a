import { trialCookie, type RegistryEntry } from '@vetportal/contract/manifest';
import type { ReactNode } from 'react';
import styles from '../controls.module.css';

function stopTrying(): void {
  document.cookie = `${trialCookie}=; path=/; max-age=0`;
  location.reload();
}

/** Reminds whoever is trying a release that others do not see what they see. */
export function TrialNotice({ entries }: { entries: RegistryEntry[] }): ReactNode {
  const tried = entries
    .filter(({ onTrial }) => onTrial)
    .map(({ live }) => `${live?.name} ${live?.version}`);
  if (tried.length === 0) return null;
  return (
    <aside className={styles.trial} aria-label="Release on trial">
      You are trying {tried.join(', ')} in this browser.{' '}
      <button onClick={stopTrying}>Stop trying</button>
    </aside>
  );
}
