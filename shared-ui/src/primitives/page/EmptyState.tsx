import { Button } from 'antd';
import { CloudOff, Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';

interface Props {
  icon?: LucideIcon;
  title: string;
  hint?: ReactNode;
  action?: ReactNode;
  /** Less height, for a row or a sidebar. */
  compact?: boolean;
}

export function EmptyState({ icon: Icon = Inbox, title, hint, action, compact }: Props): ReactNode {
  return (
    <div className={styles.empty} data-compact={compact}>
      <span className={styles.icon}>
        <Icon size={26} strokeWidth={1.75} />
      </span>
      <p className={styles.title}>{title}</p>
      {hint && <p>{hint}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

interface FailureProps {
  query: { error: Error | null; isFetching: boolean; refetch: () => unknown };
  title?: string;
}

/** Shows why a query failed, with a Retry button. */
export function LoadFailure({ query, title = 'Some error occurred' }: FailureProps): ReactNode {
  const retry = (
    <Button loading={query.isFetching} onClick={() => query.refetch()}>
      Retry
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title={title} hint={query.error?.message} action={retry} />
    </div>
  );
}
