import type { Attendee } from '@vetportal/contract/webinars-attendance';
import { Button } from '@vetportal/shared-ui/button';
import { useState, type ReactNode } from 'react';
import { CorrectionConfirm, corrections } from './CorrectionConfirm';
import { AttendanceChip } from './PersonList';
import { VetPickerDialog } from './VetPickerDialog';

interface Props {
  webinarId: number;
  onClose: () => void;
}

export function MarkVetDialog({ webinarId, onClose }: Props): ReactNode {
  const [chosenVet, setChosenVet] = useState<Attendee>();
  return (
    <>
      <VetPickerDialog
        title="Mark a vet as attended"
        lead="Any approved vet can be marked, even one who never enrolled."
        {...{ webinarId, onClose }}
        renderAction={(vet) =>
          vet.attended ? (
            <AttendanceChip attended />
          ) : (
            <Button aria-label={`Mark ${vet.full_name}`} onClick={() => setChosenVet(vet)}>
              Mark
            </Button>
          )
        }
      />
      {chosenVet && (
        <CorrectionConfirm
          webinarId={webinarId}
          vet={chosenVet}
          correction={corrections.attended}
          onClose={() => setChosenVet(undefined)}
        />
      )}
    </>
  );
}
