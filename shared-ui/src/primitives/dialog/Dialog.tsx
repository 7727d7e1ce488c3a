import { Button, Modal } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useSecondClickGuard } from '../action/second-click';
import styles from './Dialog.module.css';
import { UnsavedInputs } from './unsaved-input';

interface Props {
  title: ReactNode;
  onClose: () => void;
  width?: number;
  /** Fills the screen of a phone. */
  fullOnPhone?: boolean;
  children: ReactNode;
}

/**
 * A modal dialog, open for as long as it is rendered. A tap outside does not close it. If a form in
 * it has unsaved input, X and Escape ask for confirmation.
 */
export function Dialog({ onClose, children, ...frame }: Props): ReactNode {
  const [unsaved] = useState(() => new Set<string>());
  const [asking, setAsking] = useState(false);
  return (
    <DialogFrame {...frame} onClose={() => (unsaved.size > 0 ? setAsking(true) : onClose())}>
      <UnsavedInputs value={unsaved}>{children}</UnsavedInputs>
      {asking && <DiscardPrompt onDiscard={onClose} onClose={() => setAsking(false)} />}
    </DialogFrame>
  );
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
  useSecondClickGuard();
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  return (
    <Modal
      open
      centered
      title={<h2 className={styles.title}>{title}</h2>}
      width={width}
      footer={null}
      mask={{ closable: false }}
      rootClassName={fullOnPhone ? styles.full : undefined}
      onCancel={onClose}
    >
      <div className={styles.body}>{children}</div>
    </Modal>
  );
}

/** The row of buttons at the end of a dialog or a form. Put the primary button last. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
