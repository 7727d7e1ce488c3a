import { useHost } from '@vetportal/module-kit';
import { Button, type ButtonProps } from 'antd';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';

/** Is busy while `save` makes a file, and says why if it fails. */
export function DownloadButton({
  save,
  ...button
}: ButtonProps & { save: () => Promise<void> }): ReactNode {
  const { alert } = useHost();
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    try {
      await save();
    } catch (error) {
      alert({ severity: 'error', message: (error as Error).message });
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
