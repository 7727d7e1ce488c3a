import { maxLength } from '@vetportal/contract/limits';
import { useUnsavedInput } from '@vetportal/shared-ui/dialog';
import { Input } from 'antd';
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
  return (
    <div className={styles.reason}>
      <label htmlFor={id}>Reason (optional)</label>
      <Input.TextArea
        id={id}
        rows={3}
        placeholder={prompt}
        // Not maxLength, which would silently truncate pasted text.
        count={{ max: maxLength.rejectionReason, show: reason.length > maxLength.rejectionReason }}
        value={reason}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
