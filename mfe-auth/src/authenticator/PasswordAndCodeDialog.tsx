import { turnOffAuthenticator } from '@vetportal/contract/authenticator';
import type { Validated } from '@vetportal/contract/call';
import { useLogin } from '@vetportal/module-kit';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { CurrentPasswordField, HiddenUsername } from '../forms/CredentialFields';
import { AuthenticatorCodeField } from './AuthenticatorCodeField';

interface Props {
  title: string;
  submitLabel: string;
  danger?: boolean;
  onSubmit: (body: Validated<typeof turnOffAuthenticator, 'body'>) => Promise<void>;
  onClose: () => void;
  /** Says what will happen. */
  children: ReactNode;
}

export function PasswordAndCodeDialog(props: Props): ReactNode {
  const { title, submitLabel, danger, onSubmit, onClose, children } = props;
  const { account } = useLogin();
  const form = useForm({
    schema: turnOffAuthenticator.body,
    initialValues: { authenticator_code: '', password: '' },
    onSubmit,
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Form form={form} disposable>
        <HiddenUsername email={account?.email ?? ''} />
        <AuthenticatorCodeField />
        <CurrentPasswordField />
        <SubmitOrCancel onCancel={onClose} danger={danger}>
          {submitLabel}
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
