import { renewRecoveryCodes, turnOffAuthenticator } from '@vetportal/contract/authenticator';
import { useAction, useHost } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { formatDate, pluralize } from '@vetportal/shared-ui/format';
import { Notice, Panel } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import styles from './Authenticator.module.css';
import { PasswordAndCodeDialog } from './PasswordAndCodeDialog';

const fewCodes = 3;

interface Props {
  setUpAt: string;
  codesLeft: number;
  isRequired: boolean;
  onRenewed: (recoveryCodes: string[]) => void;
}

export function AuthenticatorOnPanel(props: Props): ReactNode {
  const { setUpAt, codesLeft, isRequired, onRenewed } = props;
  const { refreshLogin } = useHost();
  const renew = useAction(renewRecoveryCodes, { inlineFailure: true });
  const turnOff = useAction(turnOffAuthenticator, withServerMessage);
  const [dialog, setDialog] = useState<'renew' | 'turn-off'>();
  const close = () => setDialog(undefined);
  const codesLeftText = `You have ${pluralize(codesLeft, 'recovery code')} left.`;

  return (
    <Panel>
      <Notice tone="success">
        Your authenticator app has been on since {formatDate(setUpAt)}.
      </Notice>
      {codesLeft > fewCodes ? (
        <p>{codesLeftText}</p>
      ) : (
        <Notice tone="warning">{codesLeftText} Make new ones.</Notice>
      )}
      <p className={styles.aside}>To move to a new phone, turn the app off and set it up again.</p>
      <div className={styles.buttons}>
        <Button onClick={() => setDialog('renew')}>New recovery codes</Button>
        <Button danger onClick={() => setDialog('turn-off')}>
          Turn off
        </Button>
      </div>
      {dialog === 'renew' && (
        <PasswordAndCodeDialog
          title="Make new recovery codes?"
          submitLabel="Make new codes"
          onSubmit={async (body) => onRenewed((await renew.mutateAsync({ body })).recovery_codes)}
          onClose={close}
        >
          The ones that you have now will stop working.
        </PasswordAndCodeDialog>
      )}
      {dialog === 'turn-off' && (
        <PasswordAndCodeDialog
          title="Turn off your authenticator app?"
          submitLabel="Turn off"
          danger
          onSubmit={async (body) => {
            await turnOff.mutateAsync({ body });
            await refreshLogin();
          }}
          onClose={close}
        >
          Your password alone will log you in.
          {isRequired &&
            ' This portal requires an app, so you can do nothing else until you set one up again.'}
        </PasswordAndCodeDialog>
      )}
    </Panel>
  );
}
