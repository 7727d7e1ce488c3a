import type { Alert } from '@vetportal/contract/host';
import { create } from 'zustand';

const mostAtOnce = 3;

export const useAlerts = create<{ alerts: Alert[] }>(() => ({ alerts: [] }));

export function showAlert(given: Alert): void {
  // Copied as plain text, so that nothing a module passes can crash the shell.
  const alert = { severity: given.severity, message: String(given.message) };
  useAlerts.setState(({ alerts }) => ({
    alerts: [...alerts.filter(({ message }) => message !== alert.message), alert].slice(
      -mostAtOnce,
    ),
  }));
  setTimeout(
    () => {
      dismissAlert(alert);
    },
    (given.seconds ?? 3) * 1000,
  );
}

export function dismissAlert(alert: Alert): void {
  useAlerts.setState(({ alerts }) => ({ alerts: alerts.filter((each) => each !== alert) }));
}
