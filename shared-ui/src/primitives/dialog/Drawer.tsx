import type { ReactNode } from 'react';
import styles from './Dialog.module.css';
import { Modal } from './Modal';

interface Props {
  /** The id of the heading inside it. */
  labelledBy: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal panel that fills the screen, open for as long as it is rendered. Escape closes it. */
export function Drawer({ labelledBy, onClose, children }: Props): ReactNode {
  return (
    <Modal
      closable={false}
      className={styles.drawer}
      // The library names a dialog only by a title of its own.
      panelRef={(panel) => panel?.setAttribute('aria-labelledby', labelledBy)}
      onClose={onClose}
    >
      {children}
    </Modal>
  );
}
