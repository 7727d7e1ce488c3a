import { useLogin } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import type { ReactNode } from 'react';
import { Entrance, OtherWay } from '../entrance/Entrance';
import { LoginForm } from '../login/LoginForm';
import { ForgotPasswordLink } from '../login/LoginPage';
import { OnToNext } from './OnToNext';

/** /api/login/loginpage redirects here on a portal without single sign-on. */
export default function AdminLoginPage(): ReactNode {
  const { audience, expired } = useLogin();
  if (audience !== 'visitor' && !expired) return <OnToNext />;
  return (
    <Entrance title="Admin Login" lead="For those who run this portal.">
      <LoginForm>
        <ForgotPasswordLink />
      </LoginForm>
      <OtherWay>
        Not an admin? <Link to="/login">Go to the vets’ login</Link>
      </OtherWay>
    </Entrance>
  );
}
