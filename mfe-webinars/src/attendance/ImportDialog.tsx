import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import type { AttendanceImportResult } from '@vetportal/contract/webinars-attendance';
import { Button } from '@vetportal/shared-ui/button';
import {
  Dialog,
  DialogActions,
  DialogCloseButton,
  useUnsavedInput,
} from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { FilePicker } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import styles from './Attendance.module.css';
import { ImportOptions } from './ImportOptions';
import { ReportPreview } from './ReportPreview';
import { UnmatchedRows } from './UnmatchedRows';
import { useReportImport } from './use-report-import';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

export function ImportDialog({ webinar, onClose }: Props): ReactNode {
  return (
    <Dialog title="Import the meeting's report" width={720} fullOnPhone onClose={onClose}>
      <ImportSteps {...{ webinar, onClose }} />
    </Dialog>
  );
}

function ImportSteps({ webinar, onClose }: Props): ReactNode {
  const report = useReportImport(webinar.webinar_id, onClose);
  const { choices, outcome, changeChoices } = report;
  const { file, pairedVets } = choices;
  useUnsavedInput(pairedVets.size > 0, report.isConfirming);

  return (
    <>
      <FilePicker
        aria-label="Attendance report"
        accept=".csv,.tsv,.txt,.xlsx"
        compact={Boolean(file)}
        prompt={file ? 'Drop your new file here' : undefined}
        note={file?.name ?? 'The CSV or Excel file from Zoom, Teams or Google Meet, up to 10 MB'}
        disabled={report.isConfirming}
        onPick={report.pickFile}
      />
      {report.isPreviewing && !outcome && <div role="status" aria-label="Loading" data-loading />}
      {outcome && (
        <ImportOptions
          {...{ outcome, choices }}
          hasEarlierReport={webinar.report_confirmed}
          onChange={changeChoices}
        />
      )}
      {outcome && (
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        <div className={styles.preview} role="group" aria-label="Preview" tabIndex={0}>
          <UnmatchedRows
            webinarId={webinar.webinar_id}
            {...{ outcome, pairedVets }}
            onChange={(changed) => changeChoices({ pairedVets: changed })}
          />
          <ReportPreview outcome={outcome} />
        </div>
      )}
      {report.errorMessage && <Notice tone="error">{report.errorMessage}</Notice>}
      {outcome && (
        <OutcomeNotice
          outcome={outcome}
          heldThen={choices.heldThen}
          onHeldThenChange={(heldThen) => changeChoices({ heldThen })}
        />
      )}
      <DialogActions>
        <DialogCloseButton>Cancel</DialogCloseButton>
        <Button
          type="primary"
          disabled={!report.canConfirm}
          loading={report.isConfirming}
          onClick={report.confirm}
        >
          Confirm attendance
        </Button>
      </DialogActions>
    </>
  );
}

interface NoticeProps {
  outcome: AttendanceImportResult;
  heldThen: boolean;
  onHeldThenChange: (heldThen: boolean) => void;
}

function OutcomeNotice({ outcome, heldThen, onHeldThenChange }: NoticeProps): ReactNode {
  const { matched, minutes_needed: needed, other_time: isOtherTime } = outcome;
  const attendedCount = matched.filter((vet) => vet.attended).length;
  return (
    <Notice tone={attendedCount > 0 && !isOtherTime ? 'info' : 'warning'}>
      {isOtherTime && !heldThen ? (
        <>
          <strong>This report is of another time</strong>, so it cannot be confirmed yet.
        </>
      ) : (
        <>
          <strong>{pluralize(attendedCount, 'vet')} will count as attending</strong>, which takes{' '}
          {needed} minutes. Nothing changes until you confirm.
        </>
      )}
      {isOtherTime && (
        <label className={styles.checkbox}>
          <input
            type="checkbox"
            checked={heldThen}
            onChange={({ target }) => onHeldThenChange(target.checked)}
          />
          The webinar was held at the time of this report
        </label>
      )}
    </Notice>
  );
}
