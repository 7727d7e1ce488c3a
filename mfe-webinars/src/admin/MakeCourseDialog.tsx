import { formatCredit } from '@vetportal/contract/numbers';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { makeRecordingCourse } from '@vetportal/contract/webinars-series';
import { useAction } from '@vetportal/module-kit';
import { useNavigate } from '@vetportal/module-kit/router';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { Confirm } from '@vetportal/shared-ui/dialog';
import type { ReactNode } from 'react';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

export function MakeCourseDialog({ webinar, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const make = useAction(makeRecordingCourse, withSuccessAlert('The course is ready to check.'));

  async function makeCourse(): Promise<void> {
    const { course_id } = await make.mutateAsync({ body: { webinar_id: webinar.webinar_id } });
    void navigate(`/newCourse?id=${course_id}`);
  }

  return (
    <Confirm question="Make a course from the recording?" onYes={makeCourse} onClose={onClose}>
      <p>
        You get an unpublished course, with the recording of{' '}
        <strong>{webinar.webinar_title}</strong> as its lesson. Once you publish it, the
        webinar&apos;s page offers it to vets who missed the webinar.
      </p>
      {webinar.credit && (
        <p>
          It gives the same {formatCredit(webinar.credit)}, under the stricter rules for credit. No
          vet earns that credit twice.
        </p>
      )}
      {webinar.accreditation_number && (
        <p>
          Its accreditation number is left for you to enter, since a regulator may give it its own.
        </p>
      )}
    </Confirm>
  );
}
