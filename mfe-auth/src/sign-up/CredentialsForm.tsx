import { beginSignUp, repeatPasswordSchema } from '@vetportal/contract/credentials';
import { useApi, useHost } from '@vetportal/module-kit';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { createSentCode, type SentCode } from '../codes/use-sent-code';
import { EmailField, NewPasswordFields } from '../forms/CredentialFields';

const schema = beginSignUp.body.shape({ confirmedPassword: repeatPasswordSchema('password') });

export function CredentialsForm({ onSent }: { onSent: (sent: SentCode) => void }): ReactNode {
  const api = useApi();
  const { alert } = useHost();
  const form = useForm({
    schema,
    initialValues: { email: '', password: '', confirmedPassword: '' },
    async onSubmit({ email, password }) {
      const { authId } = await api(beginSignUp, { body: { email, password } });
      if (!authId) {
        alert({ severity: 'warning', message: 'Account already exists. Please login', seconds: 2 });
        throw new Error(
          `${email} has an account. Log in, or use Forgot Password on the login page.`,
        );
      }
      onSent(createSentCode(email, authId));
    },
  });

  return (
    <Form form={form} label="Sign Up">
      <EmailField />
      <NewPasswordFields name="password" label="Password" />
      <SubmitButton block>Sign Up</SubmitButton>
    </Form>
  );
}
