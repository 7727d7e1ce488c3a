import { useHost } from '@vetportal/module-kit';
import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { DownloadButton, saveFile } from '../../primitives/download';

interface Props extends ButtonProps {
  /** Makes the call that answers with the certificate. It runs on the press, as addresses expire. */
  load: () => Promise<{ certificate_url: string }>;
}

/** Saves certificate.pdf, or says why it cannot. */
export function CertificateButton({ load, children, ...button }: Props): ReactNode {
  const { request } = useHost();

  async function save(): Promise<void> {
    const { certificate_url: url } = await load();
    const pdf = await request({ method: 'GET', url, anonymous: true, download: true });
    saveFile(pdf as Blob, 'certificate.pdf');
  }

  return (
    <DownloadButton save={save} {...button}>
      {children ?? 'Download certificate'}
    </DownloadButton>
  );
}
