import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import styles from './controls.module.css';

/** A native modal dialog, open for as long as it is rendered. */
export function ModalDialog(props: ComponentProps<'dialog'>): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);
  return <dialog ref={dialog} className={styles.dialog} {...props} />;
}
