import type { LeaveGuard } from '@vetportal/contract/host';
import { maxLength } from '@vetportal/contract/limits';
import { followUpQuery } from '@vetportal/contract/queries';
import { useLeaveGuard } from '@vetportal/module-kit';
import { discardQuestion } from '@vetportal/shared-ui/navigation';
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
  mayPublish?: boolean;
  onSend: (text: string, inPublic: boolean) => Promise<void>;
  onCancel: () => void;
}

const schema = followUpQuery.body.pick(['query_answer']);

// Changing the tab, page or search also unmounts the form, so every navigation is guarded.
const anyMove: LeaveGuard = () => true;

export default function ReplyForm({ hint, mayPublish, onSend, onCancel }: Props): ReactNode {
  const [inPublic, setInPublic] = useState(false);
  const form = useForm({
    schema,
    initialValues: { query_answer: '' },
    onSubmit: ({ query_answer }) => onSend(query_answer, inPublic),
  });
  useLeaveGuard(form.dirty, discardQuestion, anyMove);
  const button = (publishing: boolean) => ({
    loading: form.isSubmitting && inPublic === publishing,
    disabled: form.isSubmitting && inPublic !== publishing,
    onClick: () => setInPublic(publishing),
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
        {mayPublish && (
          <SubmitButton color="primary" variant="outlined" {...button(true)}>
            Submit reply &amp; make it public
          </SubmitButton>
        )}
        <SubmitButton {...button(false)}>Submit Reply</SubmitButton>
      </DialogActions>
    </Form>
  );
}
