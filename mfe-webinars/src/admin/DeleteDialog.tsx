import { isEditConflict } from '@vetportal/contract/revisions';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { useDeleteWebinar } from './api';
import { isAwaitingReport } from './tabs';

interface Props {
  webinar: AdminWebinar;
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ webinar, onDeleted, onClose }: Props): ReactNode {
  const remove = useDeleteWebinar();
  const { enrolled_count: enrolled, pastWebinar } = webinar;
  const [revision, setRevision] = useState(webinar.revision);
  // After an edit conflict has been shown, the next Yes sends the revision now on screen.
  if (isEditConflict(remove.error) && revision !== webinar.revision) setRevision(webinar.revision);
  return (
    <Confirm
      danger
      question="Do you want to delete the webinar?"
      onYes={() =>
        remove
          .mutateAsync({ params: { id: webinar.webinar_id }, query: { revision } })
          .then(onDeleted)
      }
      onClose={onClose}
    >
      <p>
        <strong>{webinar.webinar_title}</strong>
      </p>
      {pastWebinar && (
        <p>Its recording and attendee list go with it. Vets keep their certificates.</p>
      )}
      {webinar.recording_course && <p>The course made from its recording stays as it is.</p>}
      {!pastWebinar && enrolled > 0 && (
        <p>{pluralize(enrolled, 'enrolled vet')} will be told, and their calendars updated.</p>
      )}
      {isAwaitingReport(webinar) && (
        <Notice tone="warning">
          Its attendance report has not been imported, so those who attended will get no
          certificate.
        </Notice>
      )}
    </Confirm>
  );
}
