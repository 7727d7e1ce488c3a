import { openAdminLogin } from '@vetportal/contract/credentials';
import { useLogin } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import styles from './Login.module.css';
import { LoginForm } from './LoginForm';

/** Shown by the shell, over the open screen, when the login has ended. */
export default function LoginDialog(): ReactNode {
  const { account, audience } = useLogin();
  return (
    <div className={styles.dialog}>
      <p>Log in again to carry on. What you have typed on this page is still there.</p>
      <LoginForm email={account?.email} />
      {audience === 'admin' && (
        // Tabs share a login, so this tab resumes as soon as the new one has logged in.
        <a href={openAdminLogin.path} target="_blank" rel="noreferrer">
          Login as Admin in a new tab
        </a>
      )}
    </div>
  );
}
