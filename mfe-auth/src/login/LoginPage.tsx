import { openAdminLogin, type SingleSignOnError } from '@vetportal/contract/credentials';
import { loginFormPath, type LoginFormProblem } from '@vetportal/contract/login-form';
import { toPortalPath, readNext, withNext } from '@vetportal/contract/portal-path';
import { useLogin } from '@vetportal/module-kit';
import { When } from '@vetportal/module-kit/prerender';
import { Link, Navigate, useLocation, useSearchParams } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { useField } from '@vetportal/shared-ui/form';
import { Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { AuthLayout, AuthFooter } from '../layout/AuthLayout';
import { writeSessionItem } from '../forms/session-storage';
import styles from './Login.module.css';
import { LoginForm } from './LoginForm';

const problems: Record<SingleSignOnError | LoginFormProblem, string> = {
  'not-admin': 'That account is not an admin of this portal, or its address is not verified.',
  failed: 'Single sign-on did not finish. Please try again.',
  unreachable: 'The single sign-on service could not be reached. Please try again later.',
  credentials: 'Invalid credentials. That email and password do not match.',
  authenticator: 'Enter your password again, with a code from your authenticator app.',
  'too-many': 'There were too many wrong tries. Please try again later.',
  suspended: 'Your account is suspended. To ask why, contact an admin.',
  resend: 'That login did not go through. Please try again.',
};

/** Must be inside a `LoginForm`. Passes the email typed there to the recovery page. */
export function ForgotPasswordLink(): ReactNode {
  const [{ value: email }] = useField<string>('username');
  const { search } = useLocation();
  // Not in router state, which would stay in the tab's history for the next user.
  return (
    <Link
      className={styles.forgot}
      to={withNext('/recoverpass', readNext(search))}
      data-needs-script
      onClick={() => writeSessionItem('email', email)}
    >
      Forgot Password
    </Link>
  );
}

export default function LoginPage(): ReactNode {
  const { audience } = useLogin();
  const [search] = useSearchParams();
  const askedNext = search.get('next');
  const next = toPortalPath(askedNext) ?? '/';
  const problem = search.get('problem');
  const [hasTried, setHasTried] = useState(false);

  if (audience !== 'visitor') return <Navigate to={next} replace />;
  return (
    <AuthLayout title="Login" lead="Welcome back. Pick up where you left off.">
      {!hasTried &&
        Object.entries(problems).map(([name, message]) => (
          <When key={name} value={problem} equals={name}>
            <Notice tone="error">{message}</Notice>
          </When>
        ))}
      <LoginForm
        action={withNext(loginFormPath, askedNext)}
        problem={problem}
        onTry={() => setHasTried(true)}
      >
        <ForgotPasswordLink />
      </LoginForm>
      <p className={styles.or}>OR</p>
      <Button
        block
        className={styles.plain}
        href={openAdminLogin.path}
        data-needs-script
        onClick={() => {
          writeSessionItem('next', next);
        }}
      >
        Login as Admin
      </Button>
      <AuthFooter>
        Not an existing user?{' '}
        <When value={askedNext} otherwise={<Link to="/signup">Sign up</Link>}>
          <Link to={withNext('/signup', askedNext)}>Sign up</Link>
        </When>
      </AuthFooter>
    </AuthLayout>
  );
}
