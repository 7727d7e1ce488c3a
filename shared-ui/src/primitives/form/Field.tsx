import { useField, useFormikContext } from 'formik';
import { useId, type ReactNode } from 'react';
import styles from './Form.module.css';

export interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

/** The attributes that associate a control with its label and its hint or error. */
interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

interface Props extends FieldProps {
  /** Rendered at the end of the hint's line, such as a character counter. */
  aside?: ReactNode;
  /** An error to show immediately, without waiting for blur. A schema error takes precedence. */
  immediateError?: string;
  /** `group` is for several inputs, and `bare` for a control that has its own label. */
  layout?: 'group' | 'bare';
  children: (control: ControlProps) => ReactNode;
}

/** A label, a control, and its hint or error. */
export function Field(props: Props): ReactNode {
  const { name, label, hint, optional, aside, immediateError, layout, children } = props;
  const id = useId();
  const [{ value }, meta] = useField<unknown>(name);
  const { submitCount } = useFormikContext();
  // Tabbing through an empty field shows no error until submit, since it would shift the layout.
  const showsError =
    Boolean(immediateError) || (meta.touched && (submitCount > 0 || Boolean(value)));
  const error = showsError && typeof meta.error === 'string' ? meta.error : immediateError;
  const control = children({
    id,
    'aria-invalid': Boolean(error),
    'aria-describedby': `${id}-note`,
  });

  return (
    <div
      className={styles.field}
      role={layout === 'group' ? 'group' : undefined}
      aria-labelledby={layout === 'group' ? `${id}-label` : undefined}
    >
      {layout !== 'bare' && (
        <div className={styles.label}>
          <label id={`${id}-label`} htmlFor={layout ? undefined : id}>
            {label}
          </label>
          {optional && <small>Optional</small>}
        </div>
      )}
      {control}
      <div className={styles.note}>
        <span id={`${id}-note`} className={error && styles.error} aria-live="polite">
          {error ?? hint}
        </span>
        {aside && <span className={styles.aside}>{aside}</span>}
      </div>
    </div>
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
