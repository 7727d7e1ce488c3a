import { useLogin } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import type { ReactNode } from 'react';
import { AuthLayout, AuthFooter } from '../layout/AuthLayout';
import { LoginForm } from '../login/LoginForm';
import { ForgotPasswordLink } from '../login/LoginPage';
import { RedirectToNext } from './RedirectToNext';

/** /api/login/loginpage redirects here on a portal without single sign-on. */
export default function AdminLoginPage(): ReactNode {
  const { audience, expired } = useLogin();
  if (audience !== 'visitor' && !expired) return <RedirectToNext />;
  return (
    <AuthLayout title="Admin Login" lead="For those who run this portal.">
      <LoginForm>
        <ForgotPasswordLink />
      </LoginForm>
      <AuthFooter>
        Not an admin? <Link to="/login">Go to the vets’ login</Link>
      </AuthFooter>
    </AuthLayout>
  );
}
