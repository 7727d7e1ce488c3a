import { beginAuthenticatorSetup } from '@vetportal/contract/authenticator';
import { useAction } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Notice, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Authenticator.module.css';
import { SetupSteps } from './SetupSteps';

interface Props {
  isRequired: boolean;
  onConfirmed: (recoveryCodes: string[]) => void;
}

export function AuthenticatorOffPanel({ isRequired, onConfirmed }: Props): ReactNode {
  const begin = useAction(beginAuthenticatorSetup, { invalidates: [] });
  if (begin.data) return <SetupSteps setup={begin.data} onConfirmed={onConfirmed} />;
  return (
    <Panel>
      {isRequired && (
        <Notice tone="warning">
          This portal requires every admin to use an authenticator app. Your other pages open as
          soon as you have set one up.
        </Notice>
      )}
      <p>
        With an app, logging in takes a 6-digit code from your phone as well as your password. A
        stolen password is then not enough.
      </p>
      <p className={styles.aside}>
        Any authenticator app will do, such as Google Authenticator or Microsoft Authenticator.
      </p>
      <Button type="primary" loading={begin.isPending} onClick={() => begin.mutate({})}>
        Set up the app
      </Button>
    </Panel>
  );
}
