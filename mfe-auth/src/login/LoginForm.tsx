import { logIn } from '@vetportal/contract/credentials';
import { isRequestError, useApi, useHost } from '@vetportal/module-kit';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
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
  const form = useForm({
    schema: logIn.body,
    initialValues: { username: email ?? '', password: '' },
    async onSubmit(body) {
      try {
        await host.logIn((await api(logIn, { body })).id_token);
      } catch (error) {
        if (!isRequestError(error) || error.status !== 401) throw error;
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
      <SubmitButton block>Login</SubmitButton>
    </Form>
  );
}
