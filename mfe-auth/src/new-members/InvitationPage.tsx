import { repeatPasswordSchema } from '@vetportal/contract/credentials';
import {
  acceptMemberInvitation,
  readMemberInvitation,
} from '@vetportal/contract/member-invitations';
import { useAnswer, useApi, useHost } from '@vetportal/module-kit';
import { Link, useSearchParams } from '@vetportal/module-kit/router';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { Answered, LinkButton, Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { HiddenUsername, NewPasswordFields } from '../forms/CredentialFields';
import { AuthFooter, AuthLayout } from '../layout/AuthLayout';

/** The page for the link in an imported member's invitation. */
export default function InvitationPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const link = useAnswer(readMemberInvitation, { body: { token } });

  if (link.error?.status === 400) {
    return (
      <AuthLayout title="Welcome">
        <Notice tone="warning">
          This link has expired, or has already been used. Your account is still there, and you can
          set its password with an OTP.
        </Notice>
        <LinkButton to="/recoverpass" type="primary" block>
          Get an OTP
        </LinkButton>
        <AuthFooter>
          Already have a password? <Link to="/login">Login</Link>
        </AuthFooter>
      </AuthLayout>
    );
  }
  const lead = link.data && (
    <>
      Your account is ready, {link.data.full_name}. Choose a password for{' '}
      <strong>{link.data.email}</strong>
    </>
  );
  return (
    <AuthLayout title="Welcome" lead={lead}>
      <Answered query={link}>{({ email }) => <PasswordForm {...{ token, email }} />}</Answered>
    </AuthLayout>
  );
}

const schema = acceptMemberInvitation.body
  .omit(['token'])
  .shape({ confirmedPassword: repeatPasswordSchema('password') });

function PasswordForm({ token, email }: { token: string; email: string }): ReactNode {
  const api = useApi();
  const { logIn, navigate } = useHost();
  const form = useForm({
    schema,
    initialValues: { password: '', confirmedPassword: '' },
    async onSubmit({ password }) {
      const { id_token } = await api(acceptMemberInvitation, { body: { token, password } });
      await logIn(id_token);
      navigate('/createProfile', { replace: true });
    },
  });
  return (
    <Form form={form} label="Choose a password">
      <HiddenUsername email={email} />
      <NewPasswordFields name="password" label="Password" />
      <SubmitButton block>Continue</SubmitButton>
    </Form>
  );
}
