import {
  finishRecovery,
  readRecoveryLink,
  repeatPasswordSchema,
} from '@vetportal/contract/credentials';
import { useAnswer, useApi } from '@vetportal/module-kit';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { Answered, LinkButton, Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { AuthLayout } from '../layout/AuthLayout';
import { HiddenUsername, NewPasswordFields } from '../forms/CredentialFields';

interface Props {
  token: string;
  onDone: () => void;
}

/** The page for the link in a recovery email. */
export function RecoveryLink({ token, onDone }: Props): ReactNode {
  const link = useAnswer(readRecoveryLink, { body: { token } });

  if (link.error?.status === 400) {
    return (
      <AuthLayout title="Set a new password">
        <Notice tone="warning">This link has expired, or has already been used.</Notice>
        <LinkButton to="/recoverpass" type="primary" block>
          Ask for a new one
        </LinkButton>
      </AuthLayout>
    );
  }
  const lead = link.data && (
    <>
      For <strong>{link.data.email}</strong>. This link works once.
    </>
  );
  return (
    <AuthLayout title="Set a new password" lead={lead}>
      <Answered query={link}>{({ email }) => <LinkForm {...{ token, email, onDone }} />}</Answered>
    </AuthLayout>
  );
}

const schema = finishRecovery.body
  .omit(['authId'])
  .shape({ confirmedPassword: repeatPasswordSchema('new_password') });

function LinkForm({ token, email, onDone }: Props & { email: string }): ReactNode {
  const api = useApi();
  const form = useForm({
    schema,
    initialValues: { new_password: '', confirmedPassword: '' },
    async onSubmit({ new_password }) {
      await api(finishRecovery, { body: { new_password, authId: token } });
      onDone();
    },
  });
  return (
    <Form form={form} label="Set a new password">
      <HiddenUsername email={email} />
      <NewPasswordFields />
      <SubmitButton block>Change Password</SubmitButton>
    </Form>
  );
}
