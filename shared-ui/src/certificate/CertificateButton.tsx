import { useHost } from '@vetportal/module-kit';
import { Button, type ButtonProps } from 'antd';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveFile } from '../saving';

interface Props extends ButtonProps {
  /** Makes the call that answers with the certificate. It runs on the press, as addresses expire. */
  load: () => Promise<{ certificate_url: string }>;
}

/** Saves certificate.pdf, or says why it cannot. */
export function CertificateButton({ load, children, ...button }: Props): ReactNode {
  const { request, alert } = useHost();
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    try {
      const { certificate_url: url } = await load();
      const pdf = await request({ method: 'GET', url, anonymous: true, download: true });
      saveFile(pdf as Blob, 'certificate.pdf');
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
    >
      {children ?? 'Download certificate'}
    </Button>
  );
}
