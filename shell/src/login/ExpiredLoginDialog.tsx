import type { Host } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import type { ReactNode } from 'react';
import styles from '../controls.module.css';
import { ModalDialog } from '../ModalDialog';
import { ModuleOutlet } from '../modules/ModuleOutlet';

/** Shown over the current page, so that unsaved input survives logging in again. */
export function ExpiredLoginDialog({
  host,
  releases,
}: {
  host: Host;
  releases: Release[];
}): ReactNode {
  const loginReleases = releases.filter(({ dialogs }) => dialogs.includes('login'));
  return (
    <ModalDialog
      aria-labelledby="expired-title"
      // Escape closes any native dialog, but nothing works until the user logs in or out.
      onClose={({ currentTarget }) => {
        currentTarget.showModal();
      }}
    >
      <h2 id="expired-title">Your login has ended</h2>
      <ModuleOutlet releases={loginReleases} host={host} show={{ dialog: 'login' }} />
      <div className={styles.dialogActions}>
        <button className={styles.button} onClick={() => void host.logOut()}>
          Logout
        </button>
      </div>
    </ModalDialog>
  );
}
