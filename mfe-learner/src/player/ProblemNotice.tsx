import { Button } from '@vetportal/shared-ui/button';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

export interface LessonProblem {
  summary: string;
  /** Undefined while all is well. */
  reason?: string;
  retry: () => unknown;
}

/** A notice of the first thing that has gone wrong, if any has. */
export function renderFirstProblem(...problems: LessonProblem[]): ReactNode {
  const problem = problems.find(({ reason }) => reason);
  return (
    problem && (
      <Notice tone="error">
        {problem.summary} {problem.reason}{' '}
        <Button type="link" size="small" onClick={() => void problem.retry()}>
          Retry
        </Button>
      </Notice>
    )
  );
}
