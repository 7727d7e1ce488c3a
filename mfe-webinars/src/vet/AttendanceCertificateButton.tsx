import { licenceNeededCode } from '@vetportal/contract/certificate-waits';
import { webinarCertificate } from '@vetportal/contract/webinars';
import { isRequestError, lazy, useApi } from '@vetportal/module-kit';
import { DownloadButton, saveFromUrl } from '@vetportal/shared-ui/download';
import { Suspense, useState, type ReactNode } from 'react';

const WaitingDialog = lazy(() => import('./WaitingDialog'));

/** Downloads the certificate, or asks for the licence details that it waits for. */
export function AttendanceCertificateButton({ webinarId }: { webinarId: number }): ReactNode {
  const api = useApi();
  const [waitingMessage, setWaitingMessage] = useState<string>();
  const load = () => api(webinarCertificate, { body: { webinar_id: webinarId } });

  async function save(): Promise<void> {
    try {
      saveFromUrl((await load()).certificate_url);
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
