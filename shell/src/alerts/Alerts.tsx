import { CircleAlert, CircleCheck, TriangleAlert, WifiOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../connection/connection-store';
import { dismissAlert, useAlerts } from './alert-store';
import styles from './Alerts.module.css';

export function Alerts(): ReactNode {
  const { alerts } = useAlerts();
  const { lost } = useConnection();
  return (
    <section className={styles.alerts} aria-label="Alerts" aria-live="polite">
      {lost && (
        <div className={styles.connection}>
          <WifiOff size={12} />
          <p>No connection. Trying again…</p>
        </div>
      )}
      {alerts.map((alert) => (
        <div key={alert.message} className={styles.alert} data-severity={alert.severity}>
          {alert.severity === 'success' && <CircleCheck size={20} />}
          {alert.severity === 'warning' && <TriangleAlert size={20} />}
          {alert.severity === 'error' && <CircleAlert size={20} />}
          <p role={alert.severity === 'success' ? undefined : 'alert'}>{alert.message}</p>
          <button
            aria-label="Dismiss"
            onClick={() => {
              dismissAlert(alert);
            }}
          >
            <X size={18} />
          </button>
        </div>
      ))}
    </section>
  );
}
