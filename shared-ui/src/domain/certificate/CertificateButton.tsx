import type { ReactNode } from 'react';
import type { ButtonProps } from '../../primitives/button/Button';
import { DownloadButton } from '../../primitives/download';
import { useCertificateDownload } from './use-certificate-download';

interface Props extends ButtonProps {
  /** Requests the certificate's URL. It runs on click, because signed URLs expire. */
  load: () => Promise<{ certificate_url: string }>;
}

/** Downloads certificate.pdf, or shows an error alert. */
export function CertificateButton({ load, children, ...button }: Props): ReactNode {
  const download = useCertificateDownload();
  const save = async () => download((await load()).certificate_url);

  return (
    <DownloadButton save={save} {...button}>
      {children ?? 'Download certificate'}
    </DownloadButton>
  );
}
