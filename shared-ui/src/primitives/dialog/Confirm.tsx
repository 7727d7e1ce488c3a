import { isEditConflict } from '@vetportal/contract/revisions';
import { useState, type ReactNode } from 'react';
import { Button } from '../button/Button';
import { Notice } from '../page/Page';
import { Dialog, DialogActions, DialogCloseButton } from './Dialog';

interface Props {
  question: string;
  danger?: boolean;
  /**
   * The current revision of the affected record. `onYes` gets the revision from when the dialog
   * opened, until an edit conflict has been shown to the user.
   */
  revision?: number;
  /** If it rejects, the dialog stays open and shows the error, so that Yes retries. */
  onYes: (revision: number | undefined) => unknown;
  /** Called for No, and once `onYes` has succeeded. */
  onClose: () => void;
  /** Explains what Yes will do. */
  children?: ReactNode;
}

export function Confirm(props: Props): ReactNode {
  const { question, danger, revision, onYes, onClose, children } = props;
  const [seen, setSeen] = useState({ revision, outdated: false });
  if (seen.outdated && revision !== seen.revision) setSeen({ revision, outdated: false });
  const [state, setState] = useState<{ busy?: boolean; failure?: string }>({});

  async function handleYes(): Promise<void> {
    setState({ busy: true });
    try {
      await onYes(seen.revision);
      onClose();
    } catch (error) {
      if (isEditConflict(error)) setSeen({ ...seen, outdated: true });
      setState({ failure: (error as Error).message });
    }
  }

  return (
    <Dialog title={question} width={440} onClose={onClose}>
      {children}
      {state.failure && <Notice tone="error">{state.failure}</Notice>}
      <DialogActions>
        <DialogCloseButton>No</DialogCloseButton>
        <Button
          type="primary"
          danger={danger}
          loading={state.busy}
          onClick={() => void handleYes()}
        >
          Yes
        </Button>
      </DialogActions>
    </Dialog>
  );
}
