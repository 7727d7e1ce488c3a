import { readAuthenticator } from '@vetportal/contract/authenticator';
import { useAnswer, useLogin } from '@vetportal/module-kit';
import { Answered, Notice, Page } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { AuthenticatorOffPanel } from './AuthenticatorOffPanel';
import { AuthenticatorOnPanel } from './AuthenticatorOnPanel';
import { RecoveryCodes } from './RecoveryCodes';

export default function AuthenticatorPage(): ReactNode {
  const { singleSignOn } = useLogin();
  return (
    <Page width="narrow" title="Authenticator app">
      {singleSignOn ? (
        <Notice>You log in by single sign-on, so set up a second factor there.</Notice>
      ) : (
        <AuthenticatorState />
      )}
    </Page>
  );
}

function AuthenticatorState(): ReactNode {
  const authenticator = useAnswer(readAuthenticator);
  const [newCodes, setNewCodes] = useState<string[]>();
  if (newCodes) return <RecoveryCodes codes={newCodes} onSaved={() => setNewCodes(undefined)} />;
  return (
    <Answered query={authenticator}>
      {({ set_up_at, recovery_codes_left, required }) =>
        set_up_at ? (
          <AuthenticatorOnPanel
            setUpAt={set_up_at}
            codesLeft={recovery_codes_left}
            isRequired={required}
            onRenewed={setNewCodes}
          />
        ) : (
          <AuthenticatorOffPanel isRequired={required} onConfirmed={setNewCodes} />
        )
      }
    </Answered>
  );
}
