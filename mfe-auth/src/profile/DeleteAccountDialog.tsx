import { deleteMyAccount } from '@vetportal/contract/accounts';
import { useApi, useHost } from '@vetportal/module-kit';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { CurrentPasswordField, HiddenUsername } from '../forms/CredentialFields';

export function DeleteAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi();
  const { alert, login, logOut } = useHost();
  const form = useForm({
    schema: deleteMyAccount.body,
    initialValues: { password: '' },
    async onSubmit(body) {
      const { message } = await api(deleteMyAccount, { body });
      alert({ severity: 'success', message, seconds: 5 });
      await logOut();
    },
  });

  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <p>
        This logs you out everywhere, and erases your profile, business card, progress and
        certificates. Your queries stay, without your name.
      </p>
      <Form form={form}>
        <HiddenUsername email={login.account?.email ?? ''} />
        <CurrentPasswordField />
        <SubmitOrCancel onCancel={onClose} danger>
          Delete account
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
