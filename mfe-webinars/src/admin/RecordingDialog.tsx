import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { useLeaveGuard } from '@vetportal/module-kit';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Notice } from '@vetportal/shared-ui/page';
import { FileDrop, UploadProgress } from '@vetportal/shared-ui/upload';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { hasRecording } from '../overview/Recording';
import { AdminRecording } from './AdminRecording';
import { useUploadRecording } from './api';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

export function RecordingDialog({ webinar, onClose }: Props): ReactNode {
  const upload = useUploadRecording();
  const [file, setFile] = useState<File | null>(null);
  const [failure, setFailure] = useState<string>();
  useLeaveGuard(upload.isPending, 'Press OK to leave and stop the upload');

  function send(): void {
    setFailure(undefined);
    upload
      .mutateAsync({ body: { webinar_id: webinar.webinar_id }, files: { video_path: file } })
      .then(onClose, (error: Error) => setFailure(error.message));
  }

  return (
    <Dialog title="Upload/Replace the webinar recording here" width={560} onClose={onClose}>
      <AdminRecording webinar={webinar} />
      <FileDrop
        aria-label="Recording"
        kinds={['video']}
        value={file}
        onChange={setFile}
        disabled={upload.isPending}
        existing={hasRecording(webinar) ? webinar.sas_recordedvideo_path : null}
        existingName="Current recording"
        note={
          <>
            <span>Only video files are accepted</span>: MP4 or MOV, up to 500 MB
          </>
        }
      />
      <UploadProgress upload={upload} />
      {failure && <Notice tone="error">{failure}</Notice>}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="primary" disabled={!file} loading={upload.isPending} onClick={send}>
          Upload
        </Button>
      </DialogActions>
    </Dialog>
  );
}
