import {
  maxReflectionLength,
  outsideActivityKinds,
  saveOutsideActivity,
  type OutsideActivity,
} from '@vetportal/contract/cpd';
import { maxLength } from '@vetportal/contract/limits';
import { useAction, useLeaveGuard } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { unsavedChangesPrompt } from '@vetportal/shared-ui/navigation';
import { Dialog } from '@vetportal/shared-ui/dialog';
import {
  FieldRow,
  Form,
  SelectField,
  SubmitOrCancel,
  TextAreaField,
  TextField,
  useForm,
} from '@vetportal/shared-ui/form';
import { FileField } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';

interface Props {
  /** The activity to edit. If omitted, the dialog adds one. */
  activity?: OutsideActivity;
  today: string;
  onClose: () => void;
}

export function ActivityDialog({ activity, today, onClose }: Props): ReactNode {
  // The evidence is sent with the form, because vets may use resumable uploads only for pictures.
  const save = useAction(saveOutsideActivity, withSuccessAlert('Activity saved'));
  const form = useForm({
    schema: saveOutsideActivity.body,
    initialValues: {
      activity_id: activity?.activity_id ?? null,
      title: activity?.title ?? '',
      provider: activity?.provider ?? '',
      kind: activity?.kind ?? '',
      date: activity?.date ?? today,
      credit: String(activity?.credit ?? ''),
      reflection: activity?.reflection ?? '',
      evidence: null as File | null,
      remove_evidence: false,
    },
    async onSubmit(body, { values: { evidence } }) {
      await save.mutateAsync({ body, files: { evidence } });
      onClose();
    },
  });
  useLeaveGuard(form.dirty, unsavedChangesPrompt);

  return (
    <Dialog
      title={activity ? 'Edit activity' : 'Add an outside activity'}
      width={600}
      fullOnPhone
      onClose={onClose}
    >
      <Form form={form}>
        <TextField name="title" label="Title" maxLength={maxLength.title} autoFocus />
        <FieldRow>
          <SelectField name="kind" label="Kind of activity" options={outsideActivityKinds} />
          <TextField name="date" label="Date" type="date" max={today} />
        </FieldRow>
        <FieldRow>
          <TextField name="provider" label="Provider" maxLength={maxLength.title} optional />
          <TextField name="credit" label="CPD credit" inputMode="decimal" optional />
        </FieldRow>
        <TextAreaField
          name="reflection"
          label="Reflection"
          hint="What did you learn, and what will you do differently?"
          maxLength={maxReflectionLength}
          rows={3}
          optional
        />
        <FileField
          name="evidence"
          label="Evidence"
          kinds={saveOutsideActivity.files.evidence}
          existing={form.values.remove_evidence ? null : activity?.sas_evidence}
          existingName={activity?.evidence_name ?? undefined}
          onRemoveExisting={() => void form.setFieldValue('remove_evidence', true)}
          optional
        />
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
