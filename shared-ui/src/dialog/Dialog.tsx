import { Modal } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './Dialog.module.css';

interface Props {
  title: ReactNode;
  onClose: () => void;
  width?: number;
  /** Fills the screen of a phone. */
  fullOnPhone?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. A stray tap outside does not close it. */
export function Dialog({ title, onClose, width = 480, fullOnPhone, children }: Props): ReactNode {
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

/** The row of buttons that ends a dialog or a form, the main one last. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
