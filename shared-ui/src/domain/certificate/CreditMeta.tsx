import { formatCredit } from '@vetportal/contract/credit';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardMeta } from '../../primitives/list/Card';

/** The line of a course's or webinar's card that gives its CPD credit, if it has any. */
export function CreditMeta({ credit }: { credit: number | null }): ReactNode {
  if (!credit) return null;
  return (
    <CardMeta icon={Award}>
      <strong>{formatCredit(credit)}</strong>
    </CardMeta>
  );
}
