import { describeSendingTime } from '@vetportal/contract/bulk-mail';
import type { LearnersCourse } from '@vetportal/contract/learners';
import { previewAutomaticReminder, setAutomaticReminder } from '@vetportal/contract/reminders';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, TextField, useEditForm } from '@vetportal/shared-ui/form';
import { pluralize } from '@vetportal/shared-ui/format';
import { InlineLoadFailure, Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

const schema = setAutomaticReminder.body.pick(['idle_days']);

interface Props {
  course: LearnersCourse;
  onClose: () => void;
}

export default function AutomaticReminderDialog({ course, onClose }: Props): ReactNode {
  const { course_id } = course;
  const save = useAction(setAutomaticReminder, withServerMessage);
  const form = useEditForm({
    schema,
    saved: course.automatic_reminder,
    toValues: ({ idle_days }) => ({ idle_days: String(idle_days ?? '') }),
    describe: ({ idle_days }) => ({ 'Idle days': String(idle_days ?? 'Off') }),
    async onSubmit({ idle_days }, { revision }) {
      await save.mutateAsync({ body: { course_id, idle_days, revision } });
      onClose();
    },
  });
  const days = schema.isValidSync(form.values) ? schema.cast(form.values).idle_days : null;

  return (
    <Dialog title="Automatic reminder" onClose={onClose}>
      <p>
        A vet who has not finished, and has done nothing in this course for so many days, gets their
        one reminder. The portal checks each hour.
      </p>
      <Form form={form}>
        <TextField
          name="idle_days"
          label="Idle days"
          hint="Leave it empty to turn the automatic reminder off."
          inputMode="numeric"
          autoFocus
        />
        {days !== null && <AlreadyIdle courseId={course_id} days={days} />}
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

function AlreadyIdle({ courseId, days }: { courseId: number; days: number }): ReactNode {
  const body = { course_id: courseId, idle_days: days };
  const preview = useAnswer(previewAutomaticReminder, { body });
  if (!preview.data) {
    return <InlineLoadFailure query={preview}>Failed to count the idle vets.</InlineLoadFailure>;
  }
  const { recipients, estimate } = preview.data;
  return (
    <Notice>
      {recipients === 0
        ? 'No one is due for it yet.'
        : `${pluralize(recipients, 'vet is', 'vets are')} due for it already. ${describeSendingTime(estimate)}`}
    </Notice>
  );
}
