import { TextField } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';

export function DrawField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <TextField
      name="draw"
      label="Questions in each attempt"
      hint="Each attempt gets this many, drawn at random. Leave it empty to ask them all."
      inputMode="numeric"
      optional
      autoFocus={autoFocus}
    />
  );
}
