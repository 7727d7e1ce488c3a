import { Notice } from '@vetportal/shared-ui/page';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './Profile.module.css';

/** What an admin decided, or another tab saved, while the vet was editing their profile. */
export function ProfileChangedNotice({
  changes,
}: {
  changes: { label: string; text: string }[];
}): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  // The next save overwrites these changes, so the user must see the notice.
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'center' });
  }, []);

  return (
    <div ref={element} role="alert">
      <Notice tone="warning">
        <strong>Not saved yet.</strong> Your profile changed while you were editing it. What you
        typed is still here. Check it, then save.
        <ul className={styles.changes} aria-label="What changed">
          {changes.map(({ label, text }) => (
            <li key={label}>
              {label}: {text || 'none'}
            </li>
          ))}
        </ul>
      </Notice>
    </div>
  );
}
