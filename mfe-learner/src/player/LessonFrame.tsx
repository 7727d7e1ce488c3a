import type { MouseEvent, ReactNode } from 'react';
import styles from './Player.module.css';

interface Props {
  /** The action buttons, fixed at the bottom while the content scrolls. */
  footer: ReactNode;
  /** An error or warning, shown outside the scrolling area so that it stays visible. */
  notice?: ReactNode;
  children: ReactNode;
}

// Each step's button appears where the previous one was, so a double tap on Submit would also press
// Retry and hide the results.
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** The part of the drawer that a lesson fills. */
export function LessonFrame({ footer, notice, children }: Props): ReactNode {
  return (
    <div className={styles.frame}>
      <div className={styles.scroller}>
        <div className={styles.content}>{children}</div>
      </div>
      {notice && <div className={styles.notice}>{notice}</div>}
      <div className={styles.bar} onClickCapture={ignoreSecondTap}>
        {footer}
      </div>
    </div>
  );
}
