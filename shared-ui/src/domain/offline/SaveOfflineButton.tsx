import { lazy, useHost, useOffline } from '@vetportal/module-kit';
import { CircleCheck, Download } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../primitives/button/Button';
import { LinkButton } from '../../primitives/page/LinkButton';
import { describeSavedItem } from './describe-item';
import type { PlanRequest } from './SaveDialog';

const SaveDialog = lazy(() => import('./SaveDialog'));

interface Props extends PlanRequest {
  /** The plan's id, and those of any plans that include it. */
  ids: string[];
}

/** Shows the size, saves, and then shows how far that is. */
export function SaveOfflineButton({ ids, ...planRequest }: Props): ReactNode {
  const { offline } = useHost();
  const { items, connected } = useOffline();
  const [isChoosing, setIsChoosing] = useState(false);
  const item = items.find(({ id }) => ids.includes(id));
  if (!offline?.canSave || (!item && !connected && !isChoosing)) return null;

  if (item?.status === 'saved') {
    return (
      <LinkButton to="/saved" icon={<CircleCheck size={18} />}>
        {describeSavedItem(item)}
      </LinkButton>
    );
  }
  return (
    <>
      <Button
        icon={<Download size={18} />}
        loading={item?.status === 'saving'}
        onClick={() => (item ? void offline.resume(item.id) : setIsChoosing(true))}
      >
        {item ? describeSavedItem(item) : 'Save for offline'}
      </Button>
      {isChoosing && (
        <Suspense>
          <SaveDialog {...planRequest} onClose={() => setIsChoosing(false)} />
        </Suspense>
      )}
    </>
  );
}
