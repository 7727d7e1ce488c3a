import { Button } from '@vetportal/shared-ui/button';
import { TextField } from '@vetportal/shared-ui/form';
import { useState, type ReactNode } from 'react';
import styles from './Authenticator.module.css';

const common = { name: 'authenticator_code', autoCapitalize: 'none', spellCheck: false };

export function AppCodeField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <TextField
      {...common}
      label="Authenticator code"
      hint="The 6 digits that your authenticator app shows."
      inputMode="numeric"
      autoComplete="one-time-code"
      autoFocus={autoFocus}
    />
  );
}

/** The server takes either code in one field. The switch brings up the right keyboard for it. */
export function AuthenticatorCodeField(): ReactNode {
  const [isRecovery, setIsRecovery] = useState(false);
  return (
    <div>
      {isRecovery ? (
        <TextField
          {...common}
          label="Recovery code"
          hint="Each works once. With none left, ask the portal's operator to let you back in."
          autoComplete="off"
          autoFocus
        />
      ) : (
        <AppCodeField autoFocus />
      )}
      <Button type="link" className={styles.switch} onClick={() => setIsRecovery(!isRecovery)}>
        {isRecovery ? 'Use the app' : 'Use a recovery code'}
      </Button>
    </div>
  );
}
