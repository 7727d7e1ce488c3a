import {
  newPassword,
  openAdminLogin,
  readAdminLink,
  redeemAdminLink,
  samePassword,
} from '@vetportal/contract/credentials';
import { useAnswer, useApi, useHost } from '@vetportal/module-kit';
import { Link, useSearchParams } from '@vetportal/module-kit/router';
import { Form, SubmitButton, TextField, useForm } from '@vetportal/shared-ui/form';
import { Answered, Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { Entrance, OtherWay } from '../entrance/Entrance';
import { EmailField, NewPasswordFields } from '../entrance/fields';

/** The page for a first-admin link or an admin's invitation link. */
export default function AdminSetupPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const link = useAnswer(readAdminLink, { body: { token } });

  if (link.error?.status === 400) {
    return (
      <Entrance title="Set up your admin account">
        <Notice tone="warning">
          This link has expired, or has already been used. Ask an admin for a new invitation.
        </Notice>
        <OtherWay>
          Already set up? <Link to="/login">Login</Link>
        </OtherWay>
      </Entrance>
    );
  }
  return (
    <Entrance
      title="Set up your admin account"
      lead="Admins approve vets, publish courses and run webinars. This link works once."
    >
      <Answered query={link}>
        {({ email, needs_password }) => (
          <SetupForm token={token} invited={email} needsPassword={needs_password} />
        )}
      </Answered>
    </Entrance>
  );
}

const withoutPassword = redeemAdminLink.body.omit(['token']);
const withPassword = withoutPassword.shape({
  password: newPassword(),
  confirmedPassword: samePassword('password'),
});

interface Props {
  token: string;
  invited: string | null;
  needsPassword: boolean;
}

function SetupForm({ token, invited, needsPassword }: Props): ReactNode {
  const api = useApi();
  const { logIn, navigate } = useHost();
  const form = useForm({
    schema: needsPassword ? withPassword : withoutPassword,
    initialValues: { full_name: '', email: invited ?? '', password: '', confirmedPassword: '' },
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
        readOnly={Boolean(invited)}
        hint={!needsPassword && 'The address of your single sign-on account'}
      />
      {needsPassword && <NewPasswordFields name="password" label="Password" />}
      <SubmitButton block>Create account</SubmitButton>
    </Form>
  );
}
