import { isEditConflict } from '@vetportal/contract/revisions';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { attendanceReportLimit } from '@vetportal/contract/webinars-attendance';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Notice } from '@vetportal/shared-ui/page';
import { FilePicker } from '@vetportal/shared-ui/upload';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useConfirmReport, usePreviewReport } from './api';
import { ReportPreview } from './ReportPreview';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

export function ImportDialog({ webinar, onClose }: Props): ReactNode {
  const preview = usePreviewReport();
  const confirm = useConfirmReport();
  const [file, setFile] = useState<File>();
  const { webinar_id } = webinar;
  const tooLarge =
    file && file.size > attendanceReportLimit.maxBytes && attendanceReportLimit.tooLarge;
  const errorMessage = tooLarge || (preview.error ?? confirm.error)?.message;

  function previewFile(pickedFile: File): void {
    setFile(pickedFile);
    confirm.reset();
    if (pickedFile.size > attendanceReportLimit.maxBytes) preview.reset();
    else preview.mutate({ body: { webinar_id, preview: true }, files: { file: pickedFile } });
  }

  function confirmAttendance(): void {
    confirm.mutate(
      { body: { webinar_id, revision: preview.data?.revision, preview: false }, files: { file } },
      {
        onSuccess: onClose,
        onError(error) {
          if (isEditConflict(error))
            preview.mutate({ body: { webinar_id, preview: true }, files: { file } });
        },
      },
    );
  }

  return (
    <Dialog title="Import the meeting's report" width={720} fullOnPhone onClose={onClose}>
      <FilePicker
        aria-label="Attendance report"
        accept=".csv,.tsv,.txt"
        compact={Boolean(file)}
        prompt={file ? 'Drop your new file here' : undefined}
        note={file?.name ?? 'The CSV file from Zoom, Teams or Google Meet, up to 10 MB'}
        disabled={confirm.isPending}
        onPick={previewFile}
      />
      {preview.isPending && <div role="status" aria-label="Loading" data-loading />}
      {preview.data && <ReportPreview outcome={preview.data} />}
      {preview.data && webinar.report_confirmed && (
        <Notice tone="warning">
          This replaces the earlier report. Corrections made by hand stay.
        </Notice>
      )}
      {errorMessage && <Notice tone="error">{errorMessage}</Notice>}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          type="primary"
          disabled={!preview.data}
          loading={confirm.isPending}
          onClick={confirmAttendance}
        >
          Confirm attendance
        </Button>
      </DialogActions>
    </Dialog>
  );
}
