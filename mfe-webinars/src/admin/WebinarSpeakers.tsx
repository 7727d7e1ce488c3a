import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { AssignedSpeakers } from '@vetportal/shared-ui/content-access';
import type { ReactNode } from 'react';
import { useAssignSpeaker } from './api';

export function WebinarSpeakers({ webinar }: { webinar: AdminWebinar }): ReactNode {
  const assign = useAssignSpeaker();
  return (
    <AssignedSpeakers
      label="webinar"
      content={webinar}
      isSaving={assign.isPending}
      onChange={(assignment) =>
        assign.mutate({ body: { ...assignment, webinar_id: webinar.webinar_id } })
      }
    />
  );
}
