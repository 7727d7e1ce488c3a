import { isReachable, waitUntilReachable } from '@vetportal/module-kit/connection';
import { create } from 'zustand';
import { showAlert } from '../alerts/alert-store';

export const useConnection = create(() => ({ lost: false }));

let checking = false;

/** Modules refetch on these events, which the browser fires only when the device's own connection changes. */
export function refetchInModules(): void {
  dispatchEvent(new Event('offline'));
  dispatchEvent(new Event('online'));
}

/** Checks whether the portal is reachable and, if not, shows a notice until it is. */
export async function checkConnection(): Promise<void> {
  if (checking) return;
  checking = true;
  if (!(await isReachable())) {
    useConnection.setState({ lost: true });
    await waitUntilReachable();
    useConnection.setState({ lost: false });
    showAlert({ severity: 'success', message: 'You are back online.' });
    refetchInModules();
  }
  checking = false;
}

export function watchConnection(): void {
  addEventListener('offline', () => void checkConnection());
  // The `error` event of a script or a style sheet does not bubble, so it must be captured.
  document.head.addEventListener('error', () => void checkConnection(), { capture: true });
}
