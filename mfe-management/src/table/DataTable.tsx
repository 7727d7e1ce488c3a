import type { ReactNode } from 'react';
import styles from './DataTable.module.css';

/** A table that scrolls sideways within its frame, by keyboard too, where it does not fit. */
export function DataTable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <div className={styles.frame} role="group" aria-label={`${label} table`} tabIndex={0}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}
