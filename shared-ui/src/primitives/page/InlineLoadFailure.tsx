import type { ReactNode } from 'react';
import { Notice } from './Page';
import styles from './Page.module.css';

interface Props {
  query: { error: Error | null; refetch: () => unknown };
  /** A sentence that says what failed to load. */
  children: ReactNode;
}

/** A warning with a Retry button, for a failed query that the page can work without. */
export function InlineLoadFailure({ query, children }: Props): ReactNode {
  if (!query.error) return null;
  return (
    <Notice tone="warning">
      {children} {query.error.message}{' '}
      <button type="button" className={styles.inText} onClick={() => query.refetch()}>
        Retry
      </button>
    </Notice>
  );
}
