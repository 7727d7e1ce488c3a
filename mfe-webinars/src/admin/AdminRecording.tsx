import { readAdminWebinar, type AdminWebinar } from '@vetportal/contract/webinars-admin';
import { useApi } from '@vetportal/module-kit';
import { ConversionPanel } from '@vetportal/shared-ui/conversion';
import type { ReactNode } from 'react';
import { hasRecording } from '../overview/has-recording';
import { Recording } from '../overview/Recording';
import styles from './Admin.module.css';

export function AdminRecording({ webinar }: { webinar: AdminWebinar }): ReactNode {
  const api = useApi();
  if (!hasRecording(webinar)) {
    return (
      <p className={styles.missing}>
        No webinar recording found.
        {!webinar.read_only_reason && ' Please upload a recording for this webinar.'}
      </p>
    );
  }
  const refetch = () => api(readAdminWebinar, { params: { id: webinar.webinar_id } });
  return (
    <>
      <Recording webinar={webinar} refetch={refetch} />
      <ConversionPanel
        of={{ webinar_id: webinar.webinar_id }}
        revision={webinar.revision}
        canRetry={!webinar.read_only_reason}
      />
    </>
  );
}
