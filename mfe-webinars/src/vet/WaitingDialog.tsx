import type { CertificateResponse } from '@vetportal/contract/credit';
import { CertificateButton } from '@vetportal/shared-ui/certificate';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { LicenceForm } from '@vetportal/shared-ui/licence';
import { useState, type ReactNode } from 'react';

interface Props {
  /** What the certificate waits for, in the server's words. */
  message: string;
  load: () => Promise<CertificateResponse>;
  onClose: () => void;
}

export default function WaitingDialog({ message, load, onClose }: Props): ReactNode {
  const [isSaved, setIsSaved] = useState(false);
  return (
    <Dialog title="Your certificate" onClose={onClose}>
      <p role="status">{isSaved ? 'Thank you. Your certificate is ready.' : message}</p>
      {isSaved ? (
        <DialogActions>
          <CertificateButton type="primary" load={load} autoFocus />
        </DialogActions>
      ) : (
        <LicenceForm
          required={['registration_number', 'licence_expires_on']}
          onSaved={() => setIsSaved(true)}
          onCancel={onClose}
        />
      )}
    </Dialog>
  );
}
