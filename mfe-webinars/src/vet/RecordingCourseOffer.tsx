import type { VetWebinar } from '@vetportal/contract/webinars';
import { LinkButton } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Actions.module.css';

export function RecordingCourseOffer({ webinar }: { webinar: VetWebinar }): ReactNode {
  if (!webinar.recording_course || webinar.attended === 'Y') return null;
  return (
    <>
      <LinkButton to={`/course/${webinar.recording_course.course_id}`} type="primary">
        Take it as a course
      </LinkButton>
      <p className={styles.note}>
        Missed it? The course earns you a certificate. Watching the recording on this page does not.
      </p>
    </>
  );
}
