import { confirmAuthenticator } from '@vetportal/contract/authenticator';
import { useAction, useHost } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { Panel } from '@vetportal/shared-ui/page';
import { QRCode } from 'antd';
import type { ReactNode } from 'react';
import { CurrentPasswordField, HiddenUsername } from '../forms/CredentialFields';
import styles from './Authenticator.module.css';
import { AppCodeField } from './AuthenticatorCodeField';

interface Props {
  setup: { key: string; uri: string };
  onConfirmed: (recoveryCodes: string[]) => void;
}

export function SetupSteps({ setup, onConfirmed }: Props): ReactNode {
  const { login, refreshLogin } = useHost();
  const confirm = useAction(confirmAuthenticator, withSuccessAlert('Your authenticator app is on'));
  const form = useForm({
    schema: confirmAuthenticator.body,
    initialValues: { authenticator_code: '', password: '' },
    async onSubmit(body) {
      onConfirmed((await confirm.mutateAsync({ body })).recovery_codes);
      // Brings the permissions that were waiting for the app.
      await refreshLogin();
    },
  });

  return (
    <>
      <Panel title="1. Add this account to your app">
        <div className={styles.scan}>
          <p>Scan this code with the app.</p>
          <QRCode
            type="svg"
            value={setup.uri}
            size={232}
            marginSize={4}
            bordered={false}
            color="#000"
            bgColor="#fff"
            aria-label="QR code for your authenticator app"
          />
          <Button href={setup.uri}>Open the app on this device</Button>
          <p className={styles.aside}>Or type this key into the app, as a time-based code:</p>
          <code className={styles.key}>{setup.key.replace(/.{4}(?!$)/g, '$& ')}</code>
        </div>
      </Panel>
      <Panel title="2. Confirm it">
        <Form form={form} label="Confirm the authenticator app">
          <HiddenUsername email={login.account?.email ?? ''} />
          <AppCodeField />
          <CurrentPasswordField />
          <p className={styles.aside}>This logs you out on your other devices.</p>
          <SubmitButton block>Turn on</SubmitButton>
        </Form>
      </Panel>
    </>
  );
}
