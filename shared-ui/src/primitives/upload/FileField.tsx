import { useField } from 'formik';
import type { ReactNode } from 'react';
import { Field, type FieldProps } from '../form/Field';
import { FileDrop, type FileDropProps } from './FileDrop';

interface Props extends FieldProps, Omit<FileDropProps, 'value' | 'onChange'> {
  /** Told of each change as well, say to suggest a title from the file's name. */
  onChange?: (file: File | null) => void;
}

/**
 * A form's file: its value is a `File` or null. Name it as the call names the part, and the
 * server's reason for refusing the file appears under it.
 */
export function FileField({ name, label, hint, optional, onChange, ...drop }: Props): ReactNode {
  const [{ value }, , { setValue }] = useField<File | null | undefined>(name);
  return (
    <Field name={name} label={label} hint={hint} optional={optional}>
      {(control) => (
        <FileDrop
          {...control}
          {...drop}
          value={value ?? null}
          onChange={(file) => {
            void setValue(file);
            onChange?.(file);
          }}
        />
      )}
    </Field>
  );
}
