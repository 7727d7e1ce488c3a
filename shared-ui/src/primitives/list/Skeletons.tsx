import type { ReactNode } from 'react';
import { CardGrid } from './Card';
import styles from './Skeletons.module.css';

function renderPlaceholders(count: number, className?: string): ReactNode {
  return Array.from({ length: count }, (_, index) => <div key={index} className={className} />);
}

export function CardSkeletons({ count = 6 }: { count?: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading">
      <CardGrid>{renderPlaceholders(count, styles.card)}</CardGrid>
    </div>
  );
}

export function RowSkeletons({ count = 5 }: { count?: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading" className={styles.rows}>
      {renderPlaceholders(count, styles.row)}
    </div>
  );
}
