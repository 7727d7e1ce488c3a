import { useField } from 'formik';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type FocusEvent, type ReactNode } from 'react';
import { Field, type FieldProps } from './Field';
import styles from './Form.module.css';
import { Input, TextArea, type InputProps, type TextAreaProps } from './Input';

interface TextProps extends FieldProps {
  /** Shows "12 / 100" against `maxLength`. */
  counter?: boolean;
  /** Longer text is kept, with an error. The native `maxLength` would truncate pasted text. */
  maxLength?: number;
}

/** Binds a text control to its field, and trims it on blur. */
function useTextField(name: string, trim: boolean) {
  const [field, , { setValue }] = useField<string | undefined>(name);
  const value = field.value ?? '';
  return {
    ...field,
    value,
    onBlur(event: FocusEvent) {
      field.onBlur(event);
      if (trim && value !== value.trim()) void setValue(value.trim());
    },
  };
}

function validateLength(label: string, value: string, maxLength = Infinity): string | undefined {
  if (value.length <= maxLength || value.trim().length <= maxLength) return undefined;
  return `${label} can have at most ${maxLength} characters`;
}

export function TextField(props: TextProps & InputProps & { keepSpaces?: boolean }): ReactNode {
  const { name, label, hint, optional, counter, maxLength, keepSpaces, ...input } = props;
  const text = useTextField(name, !keepSpaces);
  return (
    <Field
      {...{ name, label, hint, optional }}
      aside={counter && `${text.value.length} / ${maxLength}`}
      immediateError={validateLength(label, text.value, maxLength)}
    >
      {(control) => <Input {...control} {...text} {...input} />}
    </Field>
  );
}

export function TextAreaField(props: TextProps & TextAreaProps): ReactNode {
  const { name, label, hint, optional, counter = true, maxLength, ...input } = props;
  const text = useTextField(name, true);
  return (
    <Field
      {...{ name, label, hint, optional }}
      aside={counter && `${text.value.length} / ${maxLength}`}
      immediateError={validateLength(label, text.value, maxLength)}
    >
      {(control) => <TextArea rows={4} {...control} {...text} {...input} />}
    </Field>
  );
}

export function PasswordField(props: TextProps & InputProps): ReactNode {
  const [visible, setVisible] = useState(false);
  const toggle = (
    <button
      type="button"
      className={styles.reveal}
      aria-label={`${visible ? 'Hide' : 'Show'} ${props.label.toLowerCase()}`}
      onClick={() => {
        setVisible(!visible);
      }}
    >
      {visible ? <EyeOff size={20} /> : <Eye size={20} />}
    </button>
  );
  return (
    <TextField
      type={visible ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      keepSpaces
      suffix={toggle}
      {...props}
    />
  );
}
