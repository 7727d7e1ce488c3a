import { trialCookie } from '@vetportal/contract/manifest';
import type { ModuleStatus, ReleaseStatus } from '@vetportal/contract/releases';
import { Button } from '@vetportal/shared-ui/button';
import { pluralize, formatDateTime } from '@vetportal/shared-ui/format';
import { Chip, Panel } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import { ChangeDialog, listModuleChanges, type ChangeName } from './ChangeDialog';
import { ErrorList } from './ErrorList';
import styles from './Releases.module.css';

export function ModulePanel({ status }: { status: ModuleStatus }): ReactNode {
  const { name, removed, releases } = status;
  const [pendingChange, setPendingChange] = useState<{ change: ChangeName; to?: string }>();
  const [showsErrors, setShowsErrors] = useState(false);

  const buttons = listModuleChanges(status)
    .filter(({ available }) => available)
    .map(({ change, label }) => (
      <Button
        key={label}
        size="small"
        type={label === 'Promote' ? 'primary' : 'default'}
        aria-label={`${label} ${name}`}
        onClick={() => setPendingChange({ change })}
      >
        {label}
      </Button>
    ));

  return (
    <Panel
      title={
        <>
          {name} {removed && <Chip tone="error">Removed</Chip>}
        </>
      }
      actions={
        <>
          {releases.some(({ errors }) => errors > 0) && (
            <Button
              size="small"
              aria-label={`${showsErrors ? 'Hide' : 'Show'} errors of ${name}`}
              onClick={() => setShowsErrors(!showsErrors)}
            >
              {showsErrors ? 'Hide' : 'Show'} errors
            </Button>
          )}
          {buttons}
        </>
      }
    >
      <DataTable label={`Releases of ${name}`}>
        <thead className={styles.columns}>
          <tr>
            {['Version', 'State', 'Published', 'By', 'Errors'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {releases.map((release) => (
            <ReleaseRow
              key={release.version}
              status={status}
              release={release}
              onRollBack={() => setPendingChange({ change: 'rollBack', to: release.version })}
            />
          ))}
        </tbody>
      </DataTable>
      {showsErrors && <ErrorList name={name} />}
      {pendingChange && (
        <ChangeDialog
          {...pendingChange}
          status={status}
          onClose={() => setPendingChange(undefined)}
        />
      )}
    </Panel>
  );
}

function tryInThisBrowser(name: string, version: string): void {
  document.cookie = `${trialCookie}=${name}@${version}; path=/; samesite=lax`;
  location.reload();
}

function ReleaseRow({
  status,
  release,
  onRollBack,
}: {
  status: ModuleStatus;
  release: ReleaseStatus;
  onRollBack: () => void;
}): ReactNode {
  const { version, state, errors, accounts_affected, network_errors, last_error } = release;
  const forbidsFallback = status.releases.some((each) => each.state === 'live' && each.no_fallback);
  return (
    <tr>
      <th scope="row">{version}</th>
      <td data-label="State">
        {state === 'live' && <Chip tone="success">Live</Chip>}
        {(state === 'previous' || state === 'retired') && (
          <>
            {state === 'previous' && !forbidsFallback ? 'Fallback' : 'Not in use'}
            <Button
              className={styles.rowAction}
              type="link"
              size="small"
              aria-label={`Roll back to this: ${status.name} ${version}`}
              onClick={onRollBack}
            >
              Roll back to this
            </Button>
          </>
        )}
        {state === 'staged' && (
          <>
            <Chip tone="warning">Staged at {status.percent}%</Chip>
            <Button type="link" size="small" onClick={() => tryInThisBrowser(status.name, version)}>
              Try it
            </Button>
          </>
        )}
        {release.no_fallback && <small className={styles.detail}>Forbids falling back</small>}
        {release.users > 0 && (
          <small className={styles.detail}>Used by {pluralize(release.users, 'account')}</small>
        )}
      </td>
      <td data-label="Published">{formatDateTime(release.published_at)}</td>
      <td data-label="By">{release.published_by}</td>
      <td data-label="Errors">
        {errors > 0 ? (
          <Chip tone="error">
            {pluralize(errors, 'error')}, {pluralize(accounts_affected, 'account')}
          </Chip>
        ) : (
          'None'
        )}
        {network_errors > 0 && (
          <small className={styles.detail}>{pluralize(network_errors, 'network failure')}</small>
        )}
        {last_error && <small className={styles.detail}>{last_error}</small>}
      </td>
    </tr>
  );
}
