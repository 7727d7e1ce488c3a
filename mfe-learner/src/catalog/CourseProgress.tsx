import type { ReactNode } from 'react';
import styles from './CourseProgress.module.css';

export function CourseProgress({ percent }: { percent: number }): ReactNode {
  return (
    <div className={styles.progress} data-percent={percent}>
      <div role="progressbar" aria-label="Course progress" aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
      <span>{percent}% complete</span>
    </div>
  );
}
