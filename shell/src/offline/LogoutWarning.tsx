import { pluralize } from '@vetportal/contract/pluralize';
import type { ReactNode } from 'react';
import controls from '../controls.module.css';
import { ModalDialog } from '../ModalDialog';
import { useOfflineStore } from './offline-store';

export function LogoutWarning({
  onLogOut,
  onClose,
}: {
  onLogOut: () => void;
  onClose: () => void;
}): ReactNode {
  const { outbox } = useOfflineStore();
  return (
    <ModalDialog
      role="alertdialog"
      aria-labelledby="logout-title"
      aria-describedby="logout-warning"
      onClose={onClose}
    >
      <h2 id="logout-title">Log out, and lose what is unsent?</h2>
      <p id="logout-warning">
        {pluralize(outbox.length, 'change')} of yours {outbox.length === 1 ? 'has' : 'have'} not
        reached the portal. Logging out deletes {outbox.length === 1 ? 'it' : 'them'}, and all that
        you have saved on this device.
      </p>
      <div className={controls.dialogActions}>
        <button className={controls.primary} onClick={onClose}>
          Stay logged in
        </button>
        <button className={controls.button} onClick={onLogOut}>
          Log out
        </button>
      </div>
    </ModalDialog>
  );
}
