import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Form.module.css';

interface Props extends ComponentProps<'select'> {
  options: readonly (string | { value: string; label: string })[];
  /** The entry for no choice. */
  placeholder?: string;
}

/** A single choice. A phone shows its own picker for it, and it costs no script. */
export function NativeSelect({ options, placeholder, ...select }: Props): ReactNode {
  const entries = options.map((option) =>
    typeof option === 'string' ? { value: option, label: option } : option,
  );
  // A saved value that has since left the list must still show.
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
