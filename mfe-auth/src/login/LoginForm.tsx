import { authenticatorRequiredCode, logIn } from '@vetportal/contract/credentials';
import { isRequestError, useApi, useHost } from '@vetportal/module-kit';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { useState, type ReactNode } from 'react';
import { AuthenticatorCodeField } from '../authenticator/AuthenticatorCodeField';
import { CurrentPasswordField, EmailField } from '../forms/CredentialFields';

interface Props {
  /** Prefills the email field, and makes it read-only. */
  email?: string;
  /** Rendered between the password and the button. */
  children?: ReactNode;
}

export function LoginForm({ email, children }: Props): ReactNode {
  const api = useApi();
  const host = useHost();
  const [needsCode, setNeedsCode] = useState(false);
  const form = useForm({
    schema: logIn.body,
    initialValues: { username: email ?? '', password: '', authenticator_code: '' },
    async onSubmit(body) {
      try {
        await host.logIn((await api(logIn, { body })).id_token);
      } catch (error) {
        if (!isRequestError(error) || error.status !== 401) throw error;
        if (error.code === authenticatorRequiredCode) {
          // The first time, the new field says enough.
          if (needsCode) throw error;
          setNeedsCode(true);
          return;
        }
        host.alert({ severity: 'error', message: 'Invalid credentials', seconds: 2 });
        throw new Error('That email and password do not match.', { cause: error });
      }
    },
  });

  return (
    <Form form={form} label="Login">
      <EmailField name="username" readOnly={Boolean(email)} />
      <CurrentPasswordField />
      {children}
      {needsCode && <AuthenticatorCodeField />}
      <SubmitButton block>Login</SubmitButton>
    </Form>
  );
}
