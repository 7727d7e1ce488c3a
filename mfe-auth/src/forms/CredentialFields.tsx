import { maxLength } from '@vetportal/contract/limits';
import { PasswordField, TextField } from '@vetportal/shared-ui/form';
import type { ComponentProps, ReactNode } from 'react';

export function EmailField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  // Not type="email", which hides surrounding spaces from the page and moves the cursor.
  return (
    <TextField
      name="email"
      label="Email"
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={maxLength.email}
      {...props}
    />
  );
}

export function CurrentPasswordField({ name = 'password', label = 'Password' }): ReactNode {
  return (
    <PasswordField
      name={name}
      label={label}
      autoComplete="current-password"
      maxLength={maxLength.password}
    />
  );
}

/** A password field, and its `confirmedPassword` field. */
export function NewPasswordFields({ name = 'new_password', label = 'New password' }): ReactNode {
  const input = { autoComplete: 'new-password', maxLength: maxLength.password };
  return (
    <>
      <PasswordField
        name={name}
        label={label}
        hint="9 or more characters, with a capital, a small letter, a digit and one of @$!%*#?&. Not a common word, a name or a place."
        {...input}
      />
      <PasswordField name="confirmedPassword" label="Confirm password" {...input} />
    </>
  );
}

/** Tells a password manager which account the form's password belongs to. */
export function HiddenUsername({ email }: { email: string }): ReactNode {
  return <input hidden readOnly name="username" autoComplete="username" value={email} />;
}
