import { useHost } from '@vetportal/module-kit';
import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { DownloadButton, saveFile } from '../../primitives/download';

interface Props extends ButtonProps {
  /** Requests the certificate's URL. It runs on click, because signed URLs expire. */
  load: () => Promise<{ certificate_url: string }>;
}

/** Downloads certificate.pdf, or shows an error alert. */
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
