import { EvaluationsPanel } from '@vetportal/shared-ui/evaluation-summary';
import type { ReactNode } from 'react';

export default function EvaluationsTab({ courseId }: { courseId: number }): ReactNode {
  return <EvaluationsPanel kind="course" id={courseId} />;
}
