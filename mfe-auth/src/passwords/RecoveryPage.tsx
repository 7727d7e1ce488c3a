import {
  beginRecovery,
  recoverWithCode,
  repeatPasswordSchema,
} from '@vetportal/contract/credentials';
import { useApi } from '@vetportal/module-kit';
import { Link, useSearchParams } from '@vetportal/module-kit/router';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { LinkButton, Notice } from '@vetportal/shared-ui/page';
import { useEffect, useState, type ReactNode } from 'react';
import { CodeActions } from '../codes/CodeActions';
import { CodeField } from '../codes/CodeField';
import { createSentCode, useSentCode, type SentCode } from '../codes/use-sent-code';
import { AuthLayout, AuthFooter } from '../layout/AuthLayout';
import { EmailField, HiddenUsername, NewPasswordFields } from '../forms/CredentialFields';
import { readSessionItem, writeSessionItem } from '../forms/session-storage';
import { useLoginPath } from '../login/use-login-path';
import { RecoveryLink } from './RecoveryLink';

export default function RecoveryPage(): ReactNode {
  const [sent, setSent] = useSentCode('recovery');
  const [done, setDone] = useState(false);
  const loginPath = useLoginPath();
  const token = useSearchParams()[0].get('token');
  const onDone = () => {
    setDone(true);
    setSent(null);
  };

  if (done) {
    return (
      <AuthLayout title="Forgot Password">
        <div role="status">
          <Notice tone="success">Password Changed Successfully. Please login</Notice>
        </div>
        <LinkButton to={loginPath} type="primary" block>
          Login
        </LinkButton>
      </AuthLayout>
    );
  }
  if (token) return <RecoveryLink token={token} onDone={onDone} />;
  if (sent) {
    return (
      <AuthLayout
        title="Set a new password"
        lead={
          <>
            If <strong>{sent.email}</strong> has an account, we have sent an OTP or a link there.
            Enter the OTP below, or open the link.
          </>
        }
      >
        <NewPasswordForm sent={sent} onDone={onDone} />
        <CodeActions sent={sent} onChange={setSent} />
      </AuthLayout>
    );
  }
  return (
    <AuthLayout title="Forgot Password" lead="Enter your email, and we will send you an OTP.">
      <EmailForm onSent={setSent} />
      <AuthFooter>
        Remembered it? <Link to={loginPath}>Login</Link>
      </AuthFooter>
    </AuthLayout>
  );
}

function EmailForm({ onSent }: { onSent: (sent: SentCode) => void }): ReactNode {
  const api = useApi();
  const [emailFromLogin] = useState(() => readSessionItem('email') as string | null);
  useEffect(() => {
    writeSessionItem('email', null);
  }, []);
  const form = useForm({
    schema: beginRecovery.body,
    initialValues: { email: emailFromLogin ?? '' },
    async onSubmit(body) {
      onSent(createSentCode(body.email, (await api(beginRecovery, { body })).authId));
    },
  });
  return (
    <Form form={form} label="Forgot Password">
      <EmailField />
      <SubmitButton block>Send OTP</SubmitButton>
    </Form>
  );
}

const newPasswordSchema = recoverWithCode.body
  .omit(['authId'])
  .shape({ confirmedPassword: repeatPasswordSchema('new_password') });

function NewPasswordForm({ sent, onDone }: { sent: SentCode; onDone: () => void }): ReactNode {
  const api = useApi();
  const form = useForm({
    schema: newPasswordSchema,
    initialValues: { otp: '', new_password: '', confirmedPassword: '' },
    async onSubmit({ otp, new_password }) {
      await api(recoverWithCode, { body: { otp, new_password, authId: sent.authId } });
      onDone();
    },
  });
  return (
    <Form form={form} label="Set a new password">
      <HiddenUsername email={sent.email} />
      <CodeField maxDigits={10} />
      <NewPasswordFields />
      <SubmitButton block>Change Password</SubmitButton>
    </Form>
  );
}
