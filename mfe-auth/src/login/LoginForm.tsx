import { authenticatorRequiredCode, logIn } from '@vetportal/contract/credentials';
import { isRequestError, useApi, useHost } from '@vetportal/module-kit';
import { When } from '@vetportal/module-kit/prerender';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { useState, type ReactNode } from 'react';
import { AuthenticatorCodeField } from '../authenticator/AuthenticatorCodeField';
import { CurrentPasswordField, EmailField } from '../forms/CredentialFields';

interface Props {
  /** Prefills the email field, and makes it read-only. */
  email?: string;
  /** Where the form is posted if no script has run yet. */
  action?: string;
  /** Why such a post has just failed. */
  problem?: string | null;
  onTry?: () => void;
  /** Rendered between the password and the button. */
  children?: ReactNode;
}

export function LoginForm({ email, action, problem, onTry, children }: Props): ReactNode {
  const api = useApi();
  const host = useHost();
  const [needsCode, setNeedsCode] = useState(problem === 'authenticator');
  const form = useForm({
    schema: logIn.body,
    initialValues: { username: email ?? '', password: '', authenticator_code: '' },
    async onSubmit(body) {
      onTry?.();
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
    <Form form={form} label="Login" action={action}>
      <EmailField name="username" readOnly={Boolean(email)} />
      <CurrentPasswordField />
      {children}
      <When value={needsCode ? 'authenticator' : problem} equals="authenticator">
        <AuthenticatorCodeField />
      </When>
      <SubmitButton block>Login</SubmitButton>
    </Form>
  );
}
