import { changePassword, repeatPasswordSchema } from '@vetportal/contract/credentials';
import { useApi, useHost } from '@vetportal/module-kit';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { Page, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { CurrentPasswordField, HiddenUsername, NewPasswordFields } from '../forms/CredentialFields';

const schema = changePassword.body.shape({
  confirmedPassword: repeatPasswordSchema('new_password'),
});

export default function ChangePasswordPage(): ReactNode {
  const api = useApi();
  const { alert, login, logOut } = useHost();
  const form = useForm({
    schema,
    initialValues: { old_password: '', new_password: '', confirmedPassword: '' },
    async onSubmit({ old_password, new_password }) {
      await api(changePassword, { body: { old_password, new_password } });
      alert({ severity: 'success', message: 'Password changed successfully' });
      await logOut('/login');
    },
  });

  return (
    <Page
      width="narrow"
      title="Change Password"
      lead="You will be logged out on every device, and can then log in with the new one."
    >
      <Panel>
        <Form form={form} label="Change Password">
          <HiddenUsername email={login.account?.email ?? ''} />
          <CurrentPasswordField name="old_password" label="Old password" />
          <NewPasswordFields />
          <SubmitButton block>Change Password</SubmitButton>
        </Form>
      </Panel>
    </Page>
  );
}
