import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { DialogActions } from '../dialog';
import { SubmitButton } from './Form';

/** The buttons that end a form. All but `onCancel` goes to the submit button. */
export function SubmitOrCancel({
  onCancel,
  ...submit
}: ButtonProps & { onCancel: () => void }): ReactNode {
  return (
    <DialogActions>
      <Button onClick={onCancel}>Cancel</Button>
      <SubmitButton {...submit} />
    </DialogActions>
  );
}
