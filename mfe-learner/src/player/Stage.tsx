import type { MouseEvent, ReactNode } from 'react';
import styles from './Player.module.css';

interface Props {
  /** What to do next. It stays under the thumb while the rest scrolls. */
  bar: ReactNode;
  /** A failure, shown where it cannot scroll out of sight. */
  notice?: ReactNode;
  children: ReactNode;
}

// The next step's button takes the place of the last: Retry would follow Submit, and hide the marks.
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** The part of the drawer that a lesson fills. */
export function Stage({ bar, notice, children }: Props): ReactNode {
  return (
    <div className={styles.stage}>
      <div className={styles.scroller}>
        <div className={styles.content}>{children}</div>
      </div>
      {notice && <div className={styles.notice}>{notice}</div>}
      <div className={styles.bar} onClickCapture={ignoreSecondTap}>
        {bar}
      </div>
    </div>
  );
}
