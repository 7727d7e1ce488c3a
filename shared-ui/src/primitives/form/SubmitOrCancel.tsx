import { Button, type ButtonProps } from 'antd';
import { useFormikContext } from 'formik';
import { use, useState, type ReactNode } from 'react';
import { DialogActions, DiscardPrompt } from '../dialog/Dialog';
import { DisposableForm, SubmitButton } from './Form';
import { hasUnsavedInput } from './changed-fields';

/** The buttons that end a form. All but `onCancel` goes to the submit button. */
export function SubmitOrCancel({
  onCancel,
  ...submit
}: ButtonProps & { onCancel: () => void }): ReactNode {
  return (
    <DialogActions>
      <CancelButton onCancel={onCancel} />
      <SubmitButton {...submit} />
    </DialogActions>
  );
}

/** Leaves the form that it is in, after asking if something was typed. */
export function CancelButton({ onCancel }: { onCancel: () => void }): ReactNode {
  const form = useFormikContext();
  const disposable = use(DisposableForm);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => (!disposable && hasUnsavedInput(form) ? setAsking(true) : onCancel())}>
        Cancel
      </Button>
      {asking && <DiscardPrompt onDiscard={onCancel} onClose={() => setAsking(false)} />}
    </>
  );
}
