import { useField } from 'formik';
import type { ReactNode } from 'react';
import { Field, type FieldProps } from '../form/Field';
import { FileDrop, type FileDropProps } from './FileDrop';

interface Props extends FieldProps, Omit<FileDropProps, 'value' | 'onChange'> {
  /** Also called on each change, for example to suggest a title from the file's name. */
  onChange?: (file: File | null) => void;
}

/**
 * A form field whose value is a `File` or null. Give it the name of the call's multipart part, so
 * that the server's validation error for the file appears under it.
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
