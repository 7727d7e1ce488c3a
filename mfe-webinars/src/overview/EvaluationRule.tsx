import type { WebinarDetails } from '@vetportal/contract/webinars';
import { CardMeta } from '@vetportal/shared-ui/list';
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';

export function EvaluationRule({ webinar }: { webinar: WebinarDetails }): ReactNode {
  if (!webinar.evaluation_required) return null;
  return <CardMeta icon={ClipboardList}>Certificate needs a short evaluation</CardMeta>;
}
