import { openAdminLogin, type SingleSignOnError } from '@vetportal/contract/credentials';
import { useLogin } from '@vetportal/module-kit';
import { Link, Navigate, useSearchParams } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { useField } from '@vetportal/shared-ui/form';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { AuthLayout, AuthFooter } from '../layout/AuthLayout';
import { writeSessionItem } from '../forms/session-storage';
import { toSafeRedirect } from './safe-redirect';
import styles from './Login.module.css';
import { LoginForm } from './LoginForm';

const signOnErrors = new Map<string | null, string>(
  Object.entries({
    'not-admin': 'That account is not an admin of this portal, or its address is not verified.',
    failed: 'Single sign-on did not finish. Please try again.',
    unreachable: 'The single sign-on service could not be reached. Please try again later.',
  } satisfies Record<SingleSignOnError, string>),
);

/** Must be inside a `LoginForm`. Passes the email typed there to the recovery page. */
export function ForgotPasswordLink(): ReactNode {
  const [{ value: email }] = useField<string>('username');
  // Not in router state, which would stay in the tab's history for the next user.
  return (
    <Link
      className={styles.forgot}
      to="/recoverpass"
      onClick={() => writeSessionItem('email', email)}
    >
      Forgot Password
    </Link>
  );
}

export default function LoginPage(): ReactNode {
  const { audience } = useLogin();
  const [search] = useSearchParams();
  const next = toSafeRedirect(search.get('next'));
  const signOnError = signOnErrors.get(search.get('problem'));

  if (audience !== 'visitor') return <Navigate to={next} replace />;
  return (
    <AuthLayout title="Login" lead="Welcome back. Pick up where you left off.">
      {signOnError && <Notice tone="error">{signOnError}</Notice>}
      <LoginForm>
        <ForgotPasswordLink />
      </LoginForm>
      <p className={styles.or}>OR</p>
      <Button
        block
        className={styles.plain}
        href={openAdminLogin.path}
        onClick={() => {
          writeSessionItem('next', next);
        }}
      >
        Login as Admin
      </Button>
      <AuthFooter>
        Not an existing user? <Link to="/signup">Sign up</Link>
      </AuthFooter>
    </AuthLayout>
  );
}
