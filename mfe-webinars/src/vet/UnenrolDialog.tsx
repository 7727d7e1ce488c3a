import type { VetWebinar } from '@vetportal/contract/webinars';
import { Confirm } from '@vetportal/shared-ui/dialog';
import type { ReactNode } from 'react';
import type { WebinarPhase } from './webinar-phase';

interface Props {
  webinar: VetWebinar;
  phase: WebinarPhase;
  onYes: () => Promise<unknown>;
  onClose: () => void;
}

export default function UnenrolDialog({ webinar, phase, onYes, onClose }: Props): ReactNode {
  return (
    <Confirm question="Do you want to unenroll from this webinar?" onYes={onYes} onClose={onClose}>
      <p>
        {phase.enrolmentOpen
          ? 'It will be taken off your calendar, and you will get no reminders.'
          : 'Enrollment has closed, so you will not be able to enroll again.'}
      </p>
      {(phase.meetingOpen || webinar.joined === 'Y') && !phase.live && (
        <p>If you have pressed Join, that will no longer count.</p>
      )}
    </Confirm>
  );
}
