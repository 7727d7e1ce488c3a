import {
  newPasswordSchema,
  openAdminLogin,
  readAdminLink,
  redeemAdminLink,
  repeatPasswordSchema,
} from '@vetportal/contract/credentials';
import { useAnswer, useApi, useHost } from '@vetportal/module-kit';
import { Link, useSearchParams } from '@vetportal/module-kit/router';
import { Form, SubmitButton, TextField, useForm } from '@vetportal/shared-ui/form';
import { Answered, Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { AuthLayout, AuthFooter } from '../layout/AuthLayout';
import { EmailField, NewPasswordFields } from '../forms/CredentialFields';

/** The page for a first-admin link or an admin's invitation link. */
export default function AdminSetupPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const link = useAnswer(readAdminLink, { body: { token } });

  if (link.error?.status === 400) {
    return (
      <AuthLayout title="Set up your admin account">
        <Notice tone="warning">
          This link has expired, or has already been used. Ask an admin for a new invitation.
        </Notice>
        <AuthFooter>
          Already set up? <Link to="/login">Login</Link>
        </AuthFooter>
      </AuthLayout>
    );
  }
  return (
    <AuthLayout
      title="Set up your admin account"
      lead="Admins approve vets, publish courses and run webinars. This link works once."
    >
      <Answered query={link}>
        {({ email, needs_password }) => (
          <SetupForm token={token} invitedEmail={email} needsPassword={needs_password} />
        )}
      </Answered>
    </AuthLayout>
  );
}

const signOnSchema = redeemAdminLink.body.omit(['token']);
const passwordSchema = signOnSchema.shape({
  password: newPasswordSchema(),
  confirmedPassword: repeatPasswordSchema('password'),
});

interface Props {
  token: string;
  invitedEmail: string | null;
  needsPassword: boolean;
}

function SetupForm({ token, invitedEmail, needsPassword }: Props): ReactNode {
  const api = useApi();
  const { logIn, navigate } = useHost();
  const form = useForm({
    schema: needsPassword ? passwordSchema : signOnSchema,
    initialValues: {
      full_name: '',
      email: invitedEmail ?? '',
      password: '',
      confirmedPassword: '',
    },
    async onSubmit({ full_name, email, password }) {
      const body = { token, full_name, email, password };
      const { id_token } = await api(redeemAdminLink, { body });
      if (!id_token) {
        location.assign(openAdminLogin.path);
        return;
      }
      await logIn(id_token);
      navigate('/', { replace: true });
    },
  });
  return (
    <Form form={form} label="Admin account">
      <TextField name="full_name" label="Your name" autoComplete="name" optional />
      <EmailField
        readOnly={Boolean(invitedEmail)}
        hint={!needsPassword && 'The address of your single sign-on account'}
      />
      {needsPassword && <NewPasswordFields name="password" label="Password" />}
      <SubmitButton block>Create account</SubmitButton>
    </Form>
  );
}
