import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useSecondClickGuard } from '../action/second-click';
import { useUnsavedInput } from '../dialog/unsaved-input';
import styles from './Upload.module.css';

interface Props {
  /** What `useUploadAction` returned. */
  upload: { progress: number | null; cancel: () => void };
  label?: string;
}

/** A bar with a way to cancel, shown only while files are on their way. */
export function UploadProgress({ upload, label = 'Uploading. Please wait...' }: Props): ReactNode {
  const { progress, cancel } = upload;
  useSecondClickGuard();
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
      {/* With every byte sent the call itself is being made, and that cannot be taken back. */}
      <Button size="small" disabled={progress === 1} onClick={cancel}>
        Cancel upload
      </Button>
    </div>
  );
}
