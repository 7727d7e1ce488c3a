import { useEffect, useRef, type ReactNode } from 'react';
import { Notice } from '../page/Page';
import type { Change } from './describe-changes';
import styles from './Form.module.css';

/** What another admin saved while a form was being edited. */
export function ChangesNotice({ changes }: { changes: Change[] }): ReactNode {
  const heading = useRef<HTMLElement>(null);
  const content = JSON.stringify(changes);
  // The next save overwrites these changes, so the user must see the notice.
  useEffect(() => {
    heading.current?.scrollIntoView({ block: 'center' });
  }, [content]);

  return (
    <div role="alert">
      <Notice tone="warning">
        <strong ref={heading}>Not saved yet.</strong> Someone else changed this while you were
        editing it. The form now has their changes, except where you made your own. Check it, then
        save.
        {changes.length > 0 && (
          <ul className={styles.changes} aria-label="Their changes">
            {changes.map(({ label, text }) => (
              <li key={label}>
                <strong>{label}:</strong> {text || <em>Empty</em>}
              </li>
            ))}
          </ul>
        )}
      </Notice>
    </div>
  );
}
