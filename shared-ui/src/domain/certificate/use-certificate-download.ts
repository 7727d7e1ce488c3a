import { useHost } from '@vetportal/module-kit';
import { saveFile, saveFromUrl } from '../../primitives/download/save-file';

/** Returns a function that downloads a certificate, from the device if there is no connection. */
export function useCertificateDownload(): (url: string) => Promise<void> {
  const { offline } = useHost();
  return async (url) => {
    if (!offline || offline.getState().connected) return saveFromUrl(url);
    const saved = await offline.readFile(url);
    if (!saved)
      throw new Error('This certificate is not on this device, so it needs a connection.');
    saveFile(saved, 'certificate.pdf');
  };
}
