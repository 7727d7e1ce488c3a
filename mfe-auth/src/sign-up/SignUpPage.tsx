import { Link } from '@vetportal/module-kit/router';
import type { ReactNode } from 'react';
import { CodeActions } from '../codes/CodeActions';
import { useSentCode } from '../codes/use-sent-code';
import { AuthLayout, AuthFooter } from '../layout/AuthLayout';
import { useLoginPath } from '../login/use-login-path';
import { CodeForm } from './CodeForm';
import { CredentialsForm } from './CredentialsForm';
import { Steps } from './Steps';

/**
 * The first two steps. The OTP logs the vet in, and the shell then redirects to /createProfile,
 * with the same `next`.
 */
export default function SignUpPage(): ReactNode {
  const [sent, setSent] = useSentCode('sign-up');
  const loginPath = useLoginPath();

  if (sent) {
    return (
      <AuthLayout
        aboveTitle={<Steps current="Verify" />}
        title="Check your email"
        lead={
          <>
            We have sent an OTP to <strong>{sent.email}</strong>
          </>
        }
      >
        <CodeForm authId={sent.authId} />
        <CodeActions sent={sent} onChange={setSent} />
      </AuthLayout>
    );
  }
  return (
    <AuthLayout
      aboveTitle={<Steps current="Account" />}
      title="Sign Up"
      lead="For vets, faculty and students in India and the Philippines."
    >
      <CredentialsForm onSent={setSent} />
      <AuthFooter>
        Already have an account? <Link to={loginPath}>Login</Link>
      </AuthFooter>
    </AuthLayout>
  );
}
