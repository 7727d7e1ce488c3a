import type { Host } from '@vetportal/contract/host';
import { rescuePath } from '@vetportal/contract/manifest';
import type { ReactNode } from 'react';
import { usePageHeading } from '../routing/use-page-heading';
import { RescueLogin } from './RescueLogin';
import styles from './Rescue.module.css';
import { RollbackList } from './RollbackList';

/** Lets a master admin log in and roll back, whichever modules are broken. */
export function RescuePage({ login, permissions }: Pick<Host, 'login' | 'permissions'>): ReactNode {
  usePageHeading(rescuePath);
  const isAdmin = login.audience === 'admin' && !login.expired;
  const mayRollBack = isAdmin && permissions?.includes('releases.manage');
  return (
    <div className={styles.page}>
      <h1>Roll back a release</h1>
      <p>This page is part of the shell, so it works even when a module does not.</p>
      {isAdmin && !mayRollBack && (
        <p role="alert">
          <strong>
            {login.role === 'master'
              ? 'Set up your authenticator app first. Until then your account cannot roll back a release.'
              : 'Rolling back a release needs a master admin. Ask one to open this page, or to log in here.'}
          </strong>
        </p>
      )}
      {mayRollBack ? <RollbackList /> : <RescueLogin />}
    </div>
  );
}
