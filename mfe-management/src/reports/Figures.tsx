import { pluralize } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';
import styles from './Reports.module.css';

interface Figure {
  label: string;
  value: number;
  note?: string | false;
}

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <strong>{value.toLocaleString('en')}</strong> {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export const toHeadCountFigure = (
  counts: Record<'head_count' | 'deleted_vets', number>,
): Figure => ({
  label: 'Head count',
  value: counts.head_count,
  note:
    counts.deleted_vets > 0 &&
    `Includes ${pluralize(counts.deleted_vets, 'deleted vet')}, not listed`,
});
