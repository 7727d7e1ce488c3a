import Modal from '@rc-component/dialog';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './Dialog.module.css';

interface Props {
  /** The id of the heading inside it. */
  labelledBy: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal panel that fills the screen, open for as long as it is rendered. Escape closes it. */
export function Drawer({ labelledBy, onClose, children }: Props): ReactNode {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  return (
    <Modal
      visible
      closable={false}
      className={styles.drawer}
      classNames={{ mask: styles.mask, wrapper: styles.wrapper }}
      // The library names a dialog only by a title of its own.
      panelRef={(panel) => panel?.setAttribute('aria-labelledby', labelledBy)}
      onClose={onClose}
    >
      {children}
    </Modal>
  );
}
