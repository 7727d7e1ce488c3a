import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Form.module.css';

interface Props extends ComponentProps<'select'> {
  options: readonly (string | { value: string; label: string })[];
  /** The label of the empty option. */
  placeholder?: string;
}

/** A native `<select>`: a phone shows its own picker, and it adds no library to the bundle. */
export function NativeSelect({ options, placeholder, ...select }: Props): ReactNode {
  const entries = options.map((option) =>
    typeof option === 'string' ? { value: option, label: option } : option,
  );
  // A saved value that is no longer among the options must still show.
  const value = String(select.value ?? '');
  if (!entries.some((entry) => entry.value === value)) {
    entries.unshift({ value, label: value || (placeholder ?? 'Select') });
  }
  return (
    <span className={styles.select}>
      <select {...select}>
        {entries.map((entry) => (
          <option key={entry.value} value={entry.value}>
            {entry.label}
          </option>
        ))}
      </select>
      <ChevronDown size={18} />
    </span>
  );
}
