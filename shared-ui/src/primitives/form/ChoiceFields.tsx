import { useField } from 'formik';
import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps } from './Field';
import styles from './Form.module.css';
import { NativeSelect } from './NativeSelect';

export function SelectField(props: FieldProps & ComponentProps<typeof NativeSelect>): ReactNode {
  const { name, label, hint, optional, ...select } = props;
  const [field] = useField<string>(name);
  return (
    <Field {...{ name, label, hint, optional }}>
      {(control) => <NativeSelect {...control} {...field} {...select} />}
    </Field>
  );
}

/** A checkbox for a boolean field. `children` replaces the label, for example to add a link. */
export function CheckboxField({
  disabled,
  children,
  ...props
}: FieldProps & ComponentProps<'input'>): ReactNode {
  const [field] = useField({ name: props.name, type: 'checkbox' });
  return (
    <Field {...props} layout="bare">
      {(control) => (
        <label className={styles.choice}>
          <input type="checkbox" {...control} {...field} value={undefined} disabled={disabled} />
          <span>{children ?? props.label}</span>
        </label>
      )}
    </Field>
  );
}

interface GroupProps extends FieldProps {
  options: readonly string[];
  disabled?: boolean;
}

/** A checkbox for each option. The field's value is the array of checked options. */
export function CheckboxGroupField({ options, disabled, ...props }: GroupProps): ReactNode {
  const [{ value, ...field }] = useField<string[]>(props.name);
  return (
    <Field {...props} layout="group">
      {(control) => (
        <div className={styles.choices}>
          {options.map((option) => (
            <label key={option} className={styles.choice}>
              <input
                type="checkbox"
                {...control}
                {...field}
                id={undefined}
                value={option}
                checked={value.includes(option)}
                disabled={disabled}
              />
              <span>{option}</span>
            </label>
          ))}
        </div>
      )}
    </Field>
  );
}
