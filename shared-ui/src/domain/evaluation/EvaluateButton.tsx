import type { ActivityKind } from '@vetportal/contract/certificates';
import { lazy } from '@vetportal/module-kit';
import { Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../primitives/button/Button';

const EvaluationDialog = lazy(() => import('./EvaluationDialog'));

interface Props {
  kind: ActivityKind;
  id: number;
  primary?: boolean;
  /** Replaces the label. */
  children?: ReactNode;
}

/** Opens the evaluation form of a course or webinar. Sending it refetches the page's data. */
export function EvaluateButton({ kind, id, primary, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button type={primary ? 'primary' : 'default'} onClick={() => setOpen(true)}>
        {children ?? `Evaluate this ${kind}`}
      </Button>
      {open && (
        <Suspense>
          <EvaluationDialog kind={kind} id={id} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
