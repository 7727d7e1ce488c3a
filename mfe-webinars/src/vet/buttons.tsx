import type { VetWebinar } from '@vetportal/contract/webinars';
import { Button } from '@vetportal/shared-ui/button';
import { saveFromUrl } from '@vetportal/shared-ui/download';
import { EvaluateButton } from '@vetportal/shared-ui/evaluation';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCalendarLink } from './api';
import { AttendanceCertificateButton } from './AttendanceCertificateButton';

interface Props {
  webinar: VetWebinar;
}

export function CalendarButton({ webinar }: Props): ReactNode {
  const link = useCalendarLink();
  return (
    <Button
      icon={<CalendarPlus size={18} />}
      loading={link.isPending}
      onClick={() => {
        link.mutate(
          { params: { id: webinar.webinar_id } },
          { onSuccess: ({ url }) => saveFromUrl(url) },
        );
      }}
    >
      Add to calendar
    </Button>
  );
}

/** What an attendee can do once the webinar has ended. */
export function AttendeeButtons({ webinar }: Props): ReactNode {
  const waits = webinar.evaluation_required && !webinar.evaluated;
  return (
    <>
      {!waits && (
        <AttendanceCertificateButton webinarId={webinar.webinar_id} title={webinar.webinar_title} />
      )}
      {!webinar.evaluated && (
        <EvaluateButton kind="webinar" id={webinar.webinar_id} primary={waits}>
          {waits ? 'Evaluate to get your certificate' : undefined}
        </EvaluateButton>
      )}
    </>
  );
}
