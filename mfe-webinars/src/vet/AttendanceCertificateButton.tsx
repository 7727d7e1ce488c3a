import { licenceNeededCode } from '@vetportal/contract/certificate-waits';
import { webinarCertificate } from '@vetportal/contract/webinars';
import { isRequestError, lazy, useApi } from '@vetportal/module-kit';
import { useCertificateDownload } from '@vetportal/shared-ui/certificate';
import { DownloadButton } from '@vetportal/shared-ui/download';
import { useSavedCertificate } from '@vetportal/shared-ui/offline';
import { Suspense, useState, type ReactNode } from 'react';

const WaitingDialog = lazy(() => import('./WaitingDialog'));

/** Downloads the certificate, or asks for the licence details that it waits for. */
export function AttendanceCertificateButton({
  webinarId,
  title,
}: {
  webinarId: number;
  title: string;
}): ReactNode {
  const api = useApi();
  const [waitingMessage, setWaitingMessage] = useState<string>();
  const load = () => api(webinarCertificate, { body: { webinar_id: webinarId } }, { keep: true });
  const download = useCertificateDownload();
  const keep = useSavedCertificate();

  async function save(): Promise<void> {
    try {
      const { certificate_url: url } = await load();
      await download(url);
      keep({
        activity: `webinar/${webinarId}`,
        title,
        path: `/webinarVetDetail?id=${webinarId}`,
        url,
      });
    } catch (error) {
      if (!isRequestError(error) || error.code !== licenceNeededCode) throw error;
      setWaitingMessage(error.message);
    }
  }

  return (
    <>
      <DownloadButton type="primary" save={save}>
        Download certificate
      </DownloadButton>
      {waitingMessage && (
        <Suspense>
          <WaitingDialog
            message={waitingMessage}
            load={load}
            onClose={() => setWaitingMessage(undefined)}
          />
        </Suspense>
      )}
    </>
  );
}
