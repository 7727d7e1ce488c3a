import type { RequestError } from '@vetportal/contract/host';
import type * as calls from '@vetportal/contract/releases';
import { useEffect, useState, type ReactNode } from 'react';
import { showAlert } from '../alerts/alert-store';
import { request } from '../api/request';
import controls from '../controls.module.css';
import { refreshRegistry } from '../modules/registry';
import styles from './Rescue.module.css';

const listUrl: typeof calls.listModules.path = '/api/releases/';
const rollBackUrl: typeof calls.rollBackModule.path = '/api/releases/rollback/';
const fallbackForbiddenCode: typeof calls.fallbackForbiddenCode = 'fallback_forbidden';

const fetchModules = () =>
  request({ method: 'GET', url: listUrl }) as Promise<calls.ModuleStatus[]>;

export function RollbackList(): ReactNode {
  const [modules, setModules] = useState<calls.ModuleStatus[]>();
  const [failure, setFailure] = useState<Error>();
  const [unconfirmed, setUnconfirmed] = useState<{ name: string; revision: number }>();
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    fetchModules().then(setModules, setFailure);
  }, []);

  async function rollBack(name: string, revision: number, confirm = false): Promise<void> {
    setBusy(true);
    setUnconfirmed(undefined);
    setFailure(undefined);
    try {
      const rollback = { url: rollBackUrl, body: { name, revision, confirm }, deduplicate: true };
      const { message } = (await request({ method: 'POST', ...rollback })) as { message: string };
      await refreshRegistry();
      setModules(await fetchModules());
      showAlert({ severity: 'success', message, seconds: 5 });
    } catch (error) {
      setFailure(error as Error);
      if ((error as RequestError).code === fallbackForbiddenCode)
        setUnconfirmed({ name, revision });
      // Someone else may have changed the module meanwhile.
      await fetchModules().then(setModules, () => undefined);
    }
    setBusy(false);
  }

  return (
    <div className={styles.panel}>
      {failure && <p role="alert">{failure.message}</p>}
      {unconfirmed && (
        <button
          className={controls.button}
          onClick={() => void rollBack(unconfirmed.name, unconfirmed.revision, true)}
        >
          Roll back {unconfirmed.name} anyway
        </button>
      )}
      {!modules && !failure && <div role="status" aria-label="Loading" data-loading />}
      {modules?.map(({ name, live, staged, percent, removed, can_roll_back, revision }) => (
        <section key={name} className={styles.module} aria-label={name}>
          <div>
            <h2>{name}</h2>
            {removed && <small>Removed</small>}
            {live && <small>Live: {live}</small>}
            {staged && (
              <small>
                Staged at {percent}%: {staged}
              </small>
            )}
          </div>
          {can_roll_back ? (
            <button
              className={controls.button}
              disabled={busy}
              onClick={() => void rollBack(name, revision)}
            >
              {removed ? 'Restore' : 'Roll back'}
            </button>
          ) : (
            <small>No earlier release</small>
          )}
        </section>
      ))}
    </div>
  );
}
