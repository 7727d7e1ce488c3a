import { otpLifetimeMinutes } from '@vetportal/contract/credentials';
import { TextField, useField } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import styles from './Codes.module.css';

export function CodeField({ maxDigits }: { maxDigits: number }): ReactNode {
  const [, , { setValue }] = useField<string>('otp');
  return (
    <TextField
      name="otp"
      label="OTP"
      hint={`It lasts ${otpLifetimeMinutes} minutes. If it has not come, look in your spam folder.`}
      className={styles.code}
      inputMode="numeric"
      autoComplete="one-time-code"
      autoFocus
      // Not `maxLength`, which would truncate a code pasted with spaces.
      onChange={({ target }) => void setValue(target.value.replace(/\D/g, '').slice(0, maxDigits))}
    />
  );
}
