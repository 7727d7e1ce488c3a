import { useEffect, useRef, type ComponentProps, type ReactNode, type SyntheticEvent } from 'react';
import styles from './controls.module.css';

// A module's dialog may be open underneath. It would close on Escape, and take the focus back.
const stopPropagation = (event: SyntheticEvent) => event.stopPropagation();
const eventBarrier = { onKeyDown: stopPropagation, onFocus: stopPropagation };

/** A native modal dialog, open for as long as it is rendered. */
export function ModalDialog(props: ComponentProps<'dialog'>): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);
  return <dialog ref={dialog} className={styles.dialog} {...eventBarrier} {...props} />;
}
