import { isDay } from '@vetportal/contract/days';
import { useField } from 'formik';
import { useCallback, useRef, type ReactNode } from 'react';
import { TextField } from '../../primitives/form';
import { formatDay } from '../../primitives/format';

const name = 'licence_expires_on';

interface Props {
  hint?: string;
  optional?: boolean;
}

export function RenewalDateField({
  hint = 'The day on which your licence expires',
  optional,
}: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // A browser gives a half-typed or impossible date as an empty one, which would remove the date.
  const validate = useCallback(
    () => (input.current?.validity.badInput ? 'Enter a valid date' : undefined),
    [],
  );
  const [{ value = '' }] = useField<string | undefined>({ name, validate });
  return (
    <TextField
      {...{ name, optional }}
      // The browser's own order of day and month may not be the one that the user expects.
      hint={isDay(value) ? `${hint}: ${formatDay(value)}` : hint}
      label="Renewal date"
      type="date"
      // Without a maximum, a year can have six digits.
      max="2999-12-31"
      onFocus={({ target }) => {
        input.current = target;
      }}
    />
  );
}
