import { useFormikContext } from 'formik';
import { use, useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../button/Button';
import { DialogActions, DiscardPrompt } from '../dialog/Dialog';
import { DisposableFormContext, SubmitButton } from './Form';
import { hasUnsavedInput } from './changed-fields';

/** A form's Cancel and submit buttons. All props but `onCancel` go to the submit button. */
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

/** Cancels the enclosing form, asking for confirmation if it has unsaved input. */
export function CancelButton({ onCancel }: { onCancel: () => void }): ReactNode {
  const form = useFormikContext();
  const disposable = use(DisposableFormContext);
  const [confirmingDiscard, setConfirmingDiscard] = useState(false);
  return (
    <>
      <Button
        onClick={() =>
          !disposable && hasUnsavedInput(form) ? setConfirmingDiscard(true) : onCancel()
        }
      >
        Cancel
      </Button>
      {confirmingDiscard && (
        <DiscardPrompt onDiscard={onCancel} onClose={() => setConfirmingDiscard(false)} />
      )}
    </>
  );
}
