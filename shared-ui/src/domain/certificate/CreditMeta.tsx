import { formatCredit } from '@vetportal/contract/numbers';
import { When } from '@vetportal/module-kit/prerender';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardMeta } from '../../primitives/list/Card';

/** The line of a course's or webinar's card that gives its CPD credit, if it has any. */
export function CreditMeta({ credit }: { credit: number | null }): ReactNode {
  return (
    <When value={credit}>
      {(amount) => (
        <CardMeta icon={Award}>
          <strong>{formatCredit(amount)}</strong>
        </CardMeta>
      )}
    </When>
  );
}
