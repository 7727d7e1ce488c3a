import type { LeaveGuard } from '@vetportal/contract/host';
import { maxLength } from '@vetportal/contract/limits';
import { followUpQuery } from '@vetportal/contract/queries';
import { useLeaveGuard } from '@vetportal/module-kit';
import { discardChangesPrompt } from '@vetportal/shared-ui/navigation';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import {
  CancelButton,
  Form,
  SubmitButton,
  TextAreaField,
  useForm,
} from '@vetportal/shared-ui/form';
import { useState, type ReactNode } from 'react';

interface Props {
  hint: string;
  /** Shows the button that replies publicly, which only admins have. */
  canPublish?: boolean;
  onSend: (text: string, makePublic: boolean) => Promise<void>;
  onCancel: () => void;
}

const schema = followUpQuery.body.pick(['query_answer']);

// Changing the tab, page or search also unmounts the form, so every navigation is guarded.
const onAnyNavigation: LeaveGuard = () => true;

export default function ReplyForm({ hint, canPublish, onSend, onCancel }: Props): ReactNode {
  const [makePublic, setMakePublic] = useState(false);
  const form = useForm({
    schema,
    initialValues: { query_answer: '' },
    onSubmit: ({ query_answer }) => onSend(query_answer, makePublic),
  });
  useLeaveGuard(form.dirty, discardChangesPrompt, onAnyNavigation);
  const getButtonProps = (publishing: boolean) => ({
    loading: form.isSubmitting && makePublic === publishing,
    disabled: form.isSubmitting && makePublic !== publishing,
    onClick: () => setMakePublic(publishing),
  });

  return (
    <Form form={form}>
      <TextAreaField
        name="query_answer"
        label="Your reply"
        placeholder="Type your reply here"
        hint={hint}
        maxLength={maxLength.reply}
        autoFocus
      />
      <DialogActions>
        <CancelButton onCancel={onCancel} />
        {canPublish && (
          <SubmitButton color="primary" variant="outlined" {...getButtonProps(true)}>
            Submit reply &amp; make it public
          </SubmitButton>
        )}
        <SubmitButton {...getButtonProps(false)}>Submit Reply</SubmitButton>
      </DialogActions>
    </Form>
  );
}
