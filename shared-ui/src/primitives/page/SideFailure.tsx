import type { ReactNode } from 'react';
import { Notice } from './Page';
import styles from './Page.module.css';

interface Props {
  query: { error: Error | null; refetch: () => unknown };
  /** What could not be read, as a sentence. */
  children: ReactNode;
}

/** Owns up to a failed call that the page can do without, and offers to try again. */
export function SideFailure({ query, children }: Props): ReactNode {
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
