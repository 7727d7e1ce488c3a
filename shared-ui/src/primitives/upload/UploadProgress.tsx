import type { ReactNode } from 'react';
import { useDoubleClickGuard } from '../action/use-double-click-guard';
import { Button } from '../button/Button';
import { useUnsavedInput } from '../dialog/unsaved-input';
import styles from './Upload.module.css';

interface Props {
  /** What `useUploadAction` returned. */
  upload: { progress: number | null; cancel: () => void };
  label?: string;
}

/** A progress bar with a Cancel button, shown only while files are uploading. */
export function UploadProgress({ upload, label = 'Uploading. Please wait...' }: Props): ReactNode {
  const { progress, cancel } = upload;
  useDoubleClickGuard();
  useUnsavedInput(progress !== null && progress < 1);
  if (progress === null) return null;
  const percent = Math.floor(progress * 100);
  return (
    <div className={styles.progress}>
      <p>
        <span role="status">{label}</span>
        <span>{percent}%</span>
      </p>
      <progress aria-label="Upload progress" max={100} value={percent} />
      {/* At 100% the API call itself is in flight, and cannot be cancelled. */}
      <Button size="small" disabled={progress === 1} onClick={cancel}>
        Cancel upload
      </Button>
    </div>
  );
}
