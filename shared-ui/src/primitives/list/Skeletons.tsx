import type { ReactNode } from 'react';
import { CardGrid } from './Card';
import styles from './Skeletons.module.css';

function shapes(count: number, className?: string): ReactNode {
  return Array.from({ length: count }, (_, index) => <div key={index} className={className} />);
}

export function CardSkeletons({ count = 6 }: { count?: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading">
      <CardGrid>{shapes(count, styles.card)}</CardGrid>
    </div>
  );
}

export function RowSkeletons({ count = 5 }: { count?: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading" className={styles.rows}>
      {shapes(count, styles.row)}
    </div>
  );
}
