import { formatCredit } from '@vetportal/contract/numbers';
import { Chip } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Record.module.css';

interface Props {
  title: string;
  /** Joined into one line. Empty ones are left out. */
  details: string[];
  /** Shown instead of the credit chip. */
  statusChip?: ReactNode;
  credit: number | null;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One row of the record, whether a certificate, an imported credit or a self-declared activity. */
export function RecordEntry({
  title,
  details,
  statusChip,
  credit,
  actions,
  children,
}: Props): ReactNode {
  return (
    <li className={styles.entry} aria-label={title}>
      <div>
        <div className={styles.title}>
          <h3>{title}</h3>
          {statusChip ?? (credit && <Chip>{formatCredit(credit)}</Chip>)}
        </div>
        <p className={styles.quiet}>{details.filter(Boolean).join(' · ')}</p>
        {children}
      </div>
      <div className={styles.actions}>{actions}</div>
    </li>
  );
}
