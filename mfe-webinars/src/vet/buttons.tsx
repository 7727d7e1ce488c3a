import { webinarCertificate, type VetWebinar } from '@vetportal/contract/webinars';
import { useApi } from '@vetportal/module-kit';
import { CertificateButton } from '@vetportal/shared-ui/certificate';
import { saveFile } from '@vetportal/shared-ui/download';
import { Button } from 'antd';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCalendarEntry } from './api';

interface Props {
  webinar: VetWebinar;
}

export function CalendarButton({ webinar }: Props): ReactNode {
  const entry = useCalendarEntry();
  return (
    <Button
      icon={<CalendarPlus size={18} />}
      loading={entry.isPending}
      onClick={() => {
        entry.mutate(
          { params: { id: webinar.webinar_id } },
          { onSuccess: (file) => saveFile(file, 'webinar.ics') },
        );
      }}
    >
      Add to calendar
    </Button>
  );
}

export function AttendanceCertificateButton({ webinar: { webinar_id } }: Props): ReactNode {
  const api = useApi();
  return (
    <CertificateButton
      type="primary"
      load={() => api(webinarCertificate, { body: { webinar_id } })}
    />
  );
}
