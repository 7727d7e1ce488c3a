import {
  getCreditTowardsTarget,
  getShortfall,
  type CpdProgress,
} from '@vetportal/contract/cpd-progress';
import { formatCredit } from '@vetportal/contract/numbers';
import { formatDay } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';
import styles from './Progress.module.css';

/** Progress in the current CPD cycle. Self-declared credit is shown, but does not count. */
export function Progress(progress: CpdProgress): ReactNode {
  const { target, imported_credit: imported, declared_credit: declared } = progress;
  const counted = getCreditTowardsTarget(progress);
  const remaining = getShortfall(progress);
  const getBarStyle = (credit: number) => ({ width: `${Math.min(100, (credit / target) * 100)}%` });

  return (
    <section className={styles.progress} aria-label="Progress toward the target">
      <header>
        <h2>
          {counted} of {formatCredit(target)}
        </h2>
        <p>{remaining > 0 ? `${remaining} to go` : 'Target reached'}</p>
      </header>
      <div
        className={styles.bar}
        role="progressbar"
        aria-label={imported > 0 ? 'Certified and imported credit' : 'Credit from certificates'}
        aria-valuenow={Math.min(counted, target)}
        aria-valuemin={0}
        aria-valuemax={target}
      >
        <span style={getBarStyle(counted)} />
        <span style={getBarStyle(declared)} data-declared />
      </div>
      <footer>
        <p>
          This cycle: {formatDay(progress.from)} to {formatDay(progress.to)}
        </p>
        {imported > 0 && <p>Includes {imported} imported</p>}
        {declared > 0 && <p data-declared>{declared} more self-declared</p>}
        {progress.target_note && <p className={styles.note}>{progress.target_note}</p>}
      </footer>
    </section>
  );
}
