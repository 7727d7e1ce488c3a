import type { Alert } from '@vetportal/contract/host';
import { create } from 'zustand';

const maxVisibleAlerts = 3;

export const useAlerts = create<{ alerts: Alert[] }>(() => ({ alerts: [] }));

export function showAlert(input: Alert): void {
  // Copied as plain text, so that nothing a module passes can crash the shell.
  const alert = { severity: input.severity, message: String(input.message) };
  useAlerts.setState(({ alerts }) => ({
    alerts: [...alerts.filter(({ message }) => message !== alert.message), alert].slice(
      -maxVisibleAlerts,
    ),
  }));
  setTimeout(
    () => {
      dismissAlert(alert);
    },
    (input.seconds ?? 3) * 1000,
  );
}

export function dismissAlert(alert: Alert): void {
  useAlerts.setState(({ alerts }) => ({ alerts: alerts.filter((other) => other !== alert) }));
}
