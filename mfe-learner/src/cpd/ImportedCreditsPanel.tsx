import type { ImportedCredit } from '@vetportal/contract/cpd';
import { formatDay } from '@vetportal/shared-ui/format';
import { Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Record.module.css';
import { RecordEntry } from './RecordEntry';

export function ImportedCreditsPanel({ credits }: { credits: ImportedCredit[] }): ReactNode {
  if (credits.length === 0) return null;
  return (
    <Panel title="Imported credits">
      <p className={styles.quiet}>
        From your association&apos;s earlier records. If one is wrong, tell an admin.
      </p>
      <ul className={styles.entries}>
        {credits.map(({ title, provider, date, credit }) => (
          <RecordEntry
            key={`${date} ${title}`}
            title={title}
            details={[formatDay(date), 'Imported', provider]}
            credit={credit}
          />
        ))}
      </ul>
    </Panel>
  );
}
