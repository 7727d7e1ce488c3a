import type { Attendee } from '@vetportal/contract/webinars-attendance';
import { Confirm } from '@vetportal/shared-ui/dialog';
import type { ReactNode } from 'react';
import { useCorrectAttendance } from './api';

export const corrections = {
  attended: {
    attended: true,
    label: 'Mark as attended',
    result: 'gets the certificate once the webinar has ended, whatever Join or the report says.',
  },
  absent: {
    attended: false,
    label: 'Mark as not attended',
    result: 'gets no certificate. One already issued is withdrawn.',
  },
  undo: {
    attended: null,
    label: 'Undo the correction',
    result: 'is judged like everyone else again, and the certificate follows.',
  },
};

export type Correction = (typeof corrections)[keyof typeof corrections];

interface Props {
  webinarId: number;
  vet: Attendee;
  correction: Correction;
  onClose: () => void;
}

export function CorrectionConfirm({ webinarId, vet, correction, onClose }: Props): ReactNode {
  const correct = useCorrectAttendance();
  const body = { webinar_id: webinarId, user_id: vet.user_id, attended: correction.attended };
  return (
    <Confirm
      question={`${correction.label}?`}
      onYes={() => correct.mutateAsync({ body })}
      onClose={onClose}
    >
      <p>
        <strong>{vet.full_name}</strong> ({vet.email}) {correction.result}
      </p>
    </Confirm>
  );
}
