import { Inbox, type LucideIcon } from 'lucide-react';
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
