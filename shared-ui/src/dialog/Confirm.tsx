import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Notice } from '../page/Page';
import { Dialog, DialogActions } from './Dialog';

interface Props {
  question: string;
  danger?: boolean;
  /** If it rejects, the dialog stays open with the reason, so that Yes is also the retry. */
  onYes: () => unknown;
  /** Called for No, and once `onYes` has succeeded. */
  onClose: () => void;
  /** What saying yes will do. */
  children?: ReactNode;
}

export function Confirm({ question, danger, onYes, onClose, children }: Props): ReactNode {
  const [state, setState] = useState<{ busy?: boolean; failure?: string }>({});

  async function agree(): Promise<void> {
    setState({ busy: true });
    try {
      await onYes();
      onClose();
    } catch (error) {
      setState({ failure: (error as Error).message });
    }
  }

  return (
    <Dialog title={question} width={440} onClose={onClose}>
      {children}
      {state.failure && <Notice tone="error">{state.failure}</Notice>}
      <DialogActions>
        <Button onClick={onClose}>No</Button>
        <Button type="primary" danger={danger} loading={state.busy} onClick={() => void agree()}>
          Yes
        </Button>
      </DialogActions>
    </Dialog>
  );
}
