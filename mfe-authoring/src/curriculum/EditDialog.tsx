import { Confirm, Dialog } from '@vetportal/shared-ui/dialog';
import { useState, type ReactNode } from 'react';
import { useUnsavedGuard } from '../course-editor/leaving';

interface Props {
  title: string;
  width?: number;
  unsaved: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that asks before a stray Escape or Back throws away what was typed. */
export function EditDialog({ unsaved, onClose, children, ...dialog }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  useUnsavedGuard(unsaved, 'dialog');
  return (
    <Dialog {...dialog} fullOnPhone onClose={unsaved ? () => setAsking(true) : onClose}>
      {children}
      {asking && (
        <Confirm
          danger
          question="Discard your unsaved changes?"
          onYes={onClose}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}
