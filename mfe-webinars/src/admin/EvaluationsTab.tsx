import { EvaluationsPanel } from '@vetportal/shared-ui/evaluation-summary';
import type { ReactNode } from 'react';

export default function EvaluationsTab({ webinarId }: { webinarId: number }): ReactNode {
  return <EvaluationsPanel kind="webinar" id={webinarId} />;
}
