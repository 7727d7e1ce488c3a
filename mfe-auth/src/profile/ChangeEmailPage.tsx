import { beginEmailChange, finishEmailChange } from '@vetportal/contract/own-account';
import { useAction, useApi, useHost } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { Page, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { CodeActions } from '../codes/CodeActions';
import { CodeField } from '../codes/CodeField';
import { createSentCode, useSentCode, type SentCode } from '../codes/use-sent-code';
import { CurrentPasswordField, EmailField, HiddenUsername } from '../forms/CredentialFields';
import styles from './Profile.module.css';

export default function ChangeEmailPage(): ReactNode {
  const [sent, setSent] = useSentCode('email-change');
  const { account } = useHost().login;
  return (
    <Page width="narrow" title="Change your email" backTo="/profile">
      <Panel>
        {sent ? (
          <>
            <p className={styles.address}>
              We have written to <strong>{sent.email}</strong>. Enter the OTP from that mail.
            </p>
            <CodeForm authId={sent.authId} />
            <CodeActions sent={sent} onChange={setSent} />
          </>
        ) : (
          <>
            <p className={styles.address}>
              Your address is <strong>{account?.email}</strong>. Your progress and certificates stay
              with you when you change it.
            </p>
            <NewEmailForm onSent={setSent} />
          </>
        )}
      </Panel>
    </Page>
  );
}

function NewEmailForm({ onSent }: { onSent: (sent: SentCode) => void }): ReactNode {
  const api = useApi();
  const { account } = useHost().login;
  const form = useForm({
    schema: beginEmailChange.body,
    initialValues: { email: '', password: '' },
    async onSubmit(body) {
      onSent(createSentCode(body.email, (await api(beginEmailChange, { body })).authId));
    },
  });
  return (
    <Form form={form} label="New email">
      <HiddenUsername email={account?.email ?? ''} />
      <EmailField label="New email" autoComplete="email" />
      <CurrentPasswordField />
      <SubmitButton block>Send OTP</SubmitButton>
    </Form>
  );
}

function CodeForm({ authId }: { authId: string }): ReactNode {
  const { navigate, refreshLogin } = useHost();
  const finish = useAction(
    finishEmailChange,
    withSuccessAlert(({ email }: { email: string }) => `Your address is now ${email}`),
  );
  const form = useForm({
    schema: finishEmailChange.body.pick(['otp']),
    initialValues: { otp: '' },
    async onSubmit({ otp }) {
      await finish.mutateAsync({ body: { otp, authId } });
      await refreshLogin();
      navigate('/profile', { replace: true });
    },
  });
  return (
    <Form form={form} label="OTP">
      <CodeField maxDigits={8} />
      <SubmitButton block>Submit OTP</SubmitButton>
    </Form>
  );
}
