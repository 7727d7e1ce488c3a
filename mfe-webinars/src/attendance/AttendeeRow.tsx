import type { Attendee } from '@vetportal/contract/webinars-attendance';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatTime } from '@vetportal/shared-ui/format';
import { ActionMenu } from '@vetportal/shared-ui/menu';
import { Chip } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { useCorrectAttendance } from './api';
import { PersonRow, AttendanceChip } from './PersonList';

const corrections = {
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

interface Props {
  webinarId: number;
  vet: Attendee;
  started: boolean;
  /** Whether absences are known: the report is confirmed or, under the Join rule, it has ended. */
  decided: boolean;
}

export function AttendeeRow({ webinarId, vet, started, decided }: Props): ReactNode {
  const correct = useCorrectAttendance();
  const [correction, setCorrection] = useState<(typeof corrections)[keyof typeof corrections]>();
  const availableCorrections = [
    vet.attended ? corrections.absent : corrections.attended,
    ...(vet.corrected ? [corrections.undo] : []),
  ];
  return (
    <PersonRow
      name={vet.full_name}
      details={[
        vet.email,
        vet.registration_number && `Reg. no. ${vet.registration_number}`,
        vet.joined_at !== null && `Pressed Join at ${formatTime(vet.joined_at, 'UTC')} UTC`,
        !vet.enrolled && 'Not enrolled',
        vet.corrected && 'Corrected by hand',
      ]}
      minutes={vet.minutes}
    >
      {decided || vet.attended || vet.corrected ? (
        <AttendanceChip attended={vet.attended} />
      ) : (
        <Chip>{vet.joined_at ? 'Joined' : 'Enrolled'}</Chip>
      )}
      {started && (
        <ActionMenu
          subject={vet.full_name}
          actions={availableCorrections.map((each) => ({
            label: each.label,
            onClick: () => setCorrection(each),
          }))}
        />
      )}
      {correction && (
        <Confirm
          question={`${correction.label}?`}
          onYes={() =>
            correct.mutateAsync({
              body: { webinar_id: webinarId, user_id: vet.user_id, attended: correction.attended },
            })
          }
          onClose={() => setCorrection(undefined)}
        >
          <p>
            <strong>{vet.full_name}</strong> {correction.result}
          </p>
        </Confirm>
      )}
    </PersonRow>
  );
}
