import type { ReactNode } from 'react';
import styles from './DataTable.module.css';

/**
 * On a phone each row's cells are stacked, and a cell's `data-label` replaces its column heading.
 * On wider screens, a table that does not fit scrolls within its frame, by keyboard too.
 */
export function DataTable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <div className={styles.frame} role="group" aria-label={`${label} table`} tabIndex={0}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}
