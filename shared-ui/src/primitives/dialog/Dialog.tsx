import { X } from 'lucide-react';
import { createContext, use, useState, type ReactNode } from 'react';
import { useDoubleClickGuard } from '../action/use-double-click-guard';
import { Button } from '../button/Button';
import styles from './Dialog.module.css';
import { Modal } from './Modal';
import { UnsavedInputsContext } from './unsaved-input';

interface Props {
  title: ReactNode;
  onClose: () => void;
  width?: number;
  /** Fills the screen of a phone. */
  fullOnPhone?: boolean;
  children: ReactNode;
}

const RequestCloseContext = createContext<(() => void) | undefined>(undefined);

/**
 * A modal dialog, open for as long as it is rendered. A tap outside does not close it. If a form in
 * it has unsaved input, X and Escape ask for confirmation.
 */
export function Dialog({ onClose, children, ...frame }: Props): ReactNode {
  const [unsavedInputs] = useState(() => new Set<string>());
  const [confirmingDiscard, setConfirmingDiscard] = useState(false);
  const requestClose = () => (unsavedInputs.size > 0 ? setConfirmingDiscard(true) : onClose());
  return (
    <DialogFrame {...frame} onClose={requestClose}>
      <RequestCloseContext value={requestClose}>
        <UnsavedInputsContext value={unsavedInputs}>{children}</UnsavedInputsContext>
      </RequestCloseContext>
      {confirmingDiscard && (
        <DiscardPrompt onDiscard={onClose} onClose={() => setConfirmingDiscard(false)} />
      )}
    </DialogFrame>
  );
}

/** Closes the enclosing dialog as its X does, so it too asks before discarding input. */
export function DialogCloseButton({ children }: { children: ReactNode }): ReactNode {
  return <Button onClick={use(RequestCloseContext)}>{children}</Button>;
}

export function DiscardPrompt(props: { onDiscard: () => void; onClose: () => void }): ReactNode {
  const { onDiscard, onClose } = props;
  return (
    <DialogFrame title="Discard your unsaved changes?" width={440} onClose={onClose}>
      <DialogActions>
        <Button onClick={onClose}>No</Button>
        <Button
          type="primary"
          danger
          onClick={() => {
            onClose();
            onDiscard();
          }}
        >
          Yes
        </Button>
      </DialogActions>
    </DialogFrame>
  );
}

function DialogFrame({ title, onClose, width = 480, fullOnPhone, children }: Props): ReactNode {
  useDoubleClickGuard();
  return (
    <Modal
      title={<h2 className={styles.title}>{title}</h2>}
      width={width}
      closeIcon={<X size={20} />}
      maskClosable={false}
      className={styles.dialog}
      rootClassName={fullOnPhone ? styles.full : undefined}
      onClose={onClose}
    >
      <div className={styles.body}>{children}</div>
    </Modal>
  );
}

/** The row of buttons at the end of a dialog or a form. Put the primary button last. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
