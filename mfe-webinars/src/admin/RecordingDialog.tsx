import { getFileSizeLimits, MB } from '@vetportal/contract/limits';
import { uploadRecording, type AdminWebinar } from '@vetportal/contract/webinars-admin';
import { useHost, useLeaveGuard } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { describeFile, Form, SubmitOrCancel, useEditForm } from '@vetportal/shared-ui/form';
import { FileDrop, UploadProgress, useUploadAction } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { hasRecording } from '../overview/has-recording';
import { AdminRecording } from './AdminRecording';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

export function RecordingDialog({ webinar, onClose }: Props): ReactNode {
  const limits = getFileSizeLimits(useHost().maxVideoBytes);
  const upload = useUploadAction(uploadRecording, withServerMessage);
  const form = useEditForm({
    schema: uploadRecording.body,
    saved: webinar,
    toValues: ({ webinar_id }) => ({ webinar_id, video: null as File | null }),
    describe: (saved) => ({
      Recording: hasRecording(saved) ? describeFile(saved.sas_recordedvideo_path) : null,
    }),
    sharesRevision: true,
    async onSubmit({ webinar_id }, { values, revision }) {
      await upload.mutateAsync({
        body: { webinar_id, revision },
        files: { video_path: values.video },
      });
      onClose();
    },
  });
  const { video } = form.values;
  useLeaveGuard(upload.isPending, 'Press OK to leave and stop the upload');

  return (
    <Dialog title="Upload/Replace the webinar recording here" width={560} onClose={onClose}>
      <AdminRecording webinar={webinar} />
      <Form form={form}>
        <FileDrop
          aria-label="Recording"
          kinds={['video']}
          value={video}
          onChange={(file) => void form.setFieldValue('video', file)}
          disabled={upload.isPending}
          existing={hasRecording(webinar) ? webinar.sas_recordedvideo_path : null}
          existingName="Current recording"
          note={
            <>
              <span>Only video files are accepted</span>: MP4 or MOV, up to {limits.video / MB} MB
            </>
          }
        />
        {webinar.recording_course && (
          <p>
            The course made from this recording keeps its own video. Replace that in the course.
          </p>
        )}
        <UploadProgress upload={upload} />
        <SubmitOrCancel onCancel={onClose} disabled={!video}>
          Upload
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
