import RcDialog, { type DialogProps } from '@rc-component/dialog';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './Dialog.module.css';

/**
 * What `Dialog` and `Drawer` share. The library is the one under antd's Modal: it traps the focus
 * and locks the scroll, but needs no style engine.
 */
export function Modal(props: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  return (
    <RcDialog
      visible
      // Its own container joins the page only after the first render, too late for `autoFocus`.
      getContainer={document.body}
      classNames={{ mask: styles.mask, wrapper: styles.wrapper, close: styles.close }}
      {...props}
    />
  );
}
