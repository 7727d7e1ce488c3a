import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { duplicateWebinar } from '@vetportal/contract/webinars-series';
import { useAction } from '@vetportal/module-kit';
import { useNavigate } from '@vetportal/module-kit/router';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { Confirm } from '@vetportal/shared-ui/dialog';
import type { ReactNode } from 'react';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

export function CopyDialog({ webinar, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const duplicate = useAction(duplicateWebinar, withSuccessAlert('Webinar copied.'));

  async function copy(): Promise<void> {
    const created = await duplicate.mutateAsync({ body: { webinar_id: webinar.webinar_id } });
    void navigate(`/createWebinar?id=${created.webinar_id}`);
  }

  return (
    <Confirm question="Do you want to copy the webinar?" onYes={copy} onClose={onClose}>
      <p>
        You get an unpublished copy of <strong>{webinar.webinar_title}</strong>, with its details,
        speakers, pictures and teasers.
      </p>
      <p>You then give it its own date, meeting link and accreditation number.</p>
    </Confirm>
  );
}
