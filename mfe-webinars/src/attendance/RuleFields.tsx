import {
  CheckboxField,
  FieldRow,
  SelectField,
  TextField,
  useFormikContext,
} from '@vetportal/shared-ui/form';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

const attendanceSources = [
  { value: 'join', label: 'Pressing Join' },
  { value: 'report', label: "The meeting's report" },
];

interface RuleValues {
  attendance_by: string;
  attendance_share: string;
  evaluation_required: boolean;
}

/** For a form whose schema has `attendanceRuleFields`. */
export function RuleFields({ started }: { started?: boolean }): ReactNode {
  const { values, initialValues, errors } = useFormikContext<RuleValues>();
  const byReport = values.attendance_by === 'report';
  return (
    <>
      <FieldRow>
        <SelectField
          name="attendance_by"
          label="Attendance goes by"
          options={attendanceSources}
          disabled={started}
          hint={
            byReport
              ? 'Certificates wait until you import the report from Zoom, Teams or Google Meet'
              : 'Every vet who presses Join gets a certificate'
          }
        />
        {(byReport || errors.attendance_share) && (
          <TextField
            name="attendance_share"
            label="Share of the webinar to attend"
            inputMode="numeric"
            maxLength={3}
            suffix="%"
          />
        )}
      </FieldRow>
      {byReport && !started && (
        <Notice>
          Reports are matched to vets by e-mail address, and Zoom withholds a guest&apos;s address
          unless they registered. Turn on registration for the meeting, or you will have to pair
          each name with a vet yourself.
        </Notice>
      )}
      <CheckboxField
        name="evaluation_required"
        label="Require the evaluation"
        hint="The certificate then waits for it. After the start, this can only be turned off"
        disabled={started && !initialValues.evaluation_required}
      />
    </>
  );
}
