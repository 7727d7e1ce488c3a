import type { Alert } from '@vetportal/contract/host';
import { useHost } from '@vetportal/module-kit';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../button/Button';

interface Props extends ButtonProps {
  save: () => Promise<void>;
  /** Builds the alert that is shown if `save` fails. */
  toFailureAlert?: (reason: string) => Alert;
}

const toErrorAlert = (message: string): Alert => ({ severity: 'error', message });

/** Shows a spinner while `save` runs, and an alert if it fails. */
export function DownloadButton({
  save,
  toFailureAlert = toErrorAlert,
  ...button
}: Props): ReactNode {
  const { alert } = useHost();
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    try {
      await save();
    } catch (error) {
      alert(toFailureAlert((error as Error).message));
    }
    setBusy(false);
  }

  return (
    <Button
      icon={<Download size={18} />}
      loading={busy}
      onClick={() => void download()}
      {...button}
    />
  );
}
