import { Dialog } from '@vetportal/shared-ui/dialog';
import type { ReactNode } from 'react';
import { GeneralQueryForm } from './GeneralQueryForm';

export default function GeneralQueryDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Add a new query" onClose={onClose}>
      <GeneralQueryForm submitLabel="Submit" onDone={onClose} onCancel={onClose} />
    </Dialog>
  );
}
