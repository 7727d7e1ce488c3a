import type { ListedImport } from '@vetportal/contract/imports';
import { pluralize } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';
import styles from './Imports.module.css';

interface Props {
  label: string;
  /** Without it, the bar only shows that something is going on. */
  rows?: Pick<ListedImport, 'done' | 'total'>;
}

export function ImportProgress({ label, rows }: Props): ReactNode {
  return (
    <div className={styles.progress}>
      <p>
        <span role="status">{label}</span>
        {rows && (
          <span>
            {rows.done.toLocaleString('en')} of {pluralize(rows.total, 'row')}
          </span>
        )}
      </p>
      <progress aria-label="Import progress" max={rows?.total} value={rows?.done} />
    </div>
  );
}
