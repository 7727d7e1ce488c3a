import { isReachable, whenReachable } from '@vetportal/module-kit/connection';
import { create } from 'zustand';
import { showAlert } from '../alerts/alert-store';

export const useConnection = create(() => ({ lost: false }));

let checking = false;

/** Finds out whether a failure was the connection's, and if so says it until the portal is back. */
export async function checkConnection(): Promise<void> {
  if (checking) return;
  checking = true;
  if (!(await isReachable())) {
    useConnection.setState({ lost: true });
    await whenReachable();
    useConnection.setState({ lost: false });
    showAlert({ severity: 'success', message: 'You are back online.' });
    // A browser sends these only when its own link changes. On them, modules ask again for what
    // they have read.
    dispatchEvent(new Event('offline'));
    dispatchEvent(new Event('online'));
  }
  checking = false;
}

export function watchConnection(): void {
  addEventListener('offline', () => void checkConnection());
  // A script or a style sheet that fails to load tells no one but those who capture.
  document.head.addEventListener('error', () => void checkConnection(), { capture: true });
}
