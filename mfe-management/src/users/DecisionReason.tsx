import { maxLength } from '@vetportal/contract/limits';
import { useUnsavedInput } from '@vetportal/shared-ui/dialog';
import { TextArea } from '@vetportal/shared-ui/form';
import { useId, type ReactNode } from 'react';
import styles from './Users.module.css';

interface Props {
  prompt?: string;
  reason: string;
  onChange: (reason: string) => void;
}

export function DecisionReason({ prompt, reason, onChange }: Props): ReactNode {
  const id = useId();
  useUnsavedInput(reason !== '');
  const isTooLong = reason.length > maxLength.rejectionReason;
  return (
    <div className={styles.reason}>
      <label htmlFor={id}>Reason (optional)</label>
      <TextArea
        id={id}
        rows={3}
        placeholder={prompt}
        // Not maxLength, which would silently truncate pasted text.
        aria-invalid={isTooLong}
        value={reason}
        onChange={({ target }) => onChange(target.value)}
      />
      {isTooLong && <small>{`${reason.length} / ${maxLength.rejectionReason}`}</small>}
    </div>
  );
}
