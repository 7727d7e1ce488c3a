import { Dialog } from '@vetportal/shared-ui/dialog';
import { LicenceForm } from '@vetportal/shared-ui/licence';
import type { ReactNode } from 'react';

export default function RenewalDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Your licence" onClose={onClose}>
      <LicenceForm onSaved={onClose} onCancel={onClose} />
    </Dialog>
  );
}
