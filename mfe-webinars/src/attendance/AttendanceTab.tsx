import { countries } from '@vetportal/contract/countries';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { calculateRequiredMinutes } from '@vetportal/contract/webinars-attendance';
import { hasEnded, getDurationMinutes } from '@vetportal/contract/webinars-schedule';
import { useLogin } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { ListControls, ListResults, RowSkeletons, useList } from '@vetportal/shared-ui/list';
import { Panel } from '@vetportal/shared-ui/page';
import { FileUp, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getWebinarSchedule } from '../schedule/times';
import { useAttendees } from './api';
import styles from './Attendance.module.css';
import { AttendeeRow } from './AttendeeRow';
import { ExportButton } from './ExportButton';
import { ImportDialog } from './ImportDialog';
import { MarkVetDialog } from './MarkVetDialog';
import { PersonList } from './PersonList';
import { RuleDialog } from './RuleDialog';

export function AttendanceTab({ webinar, now }: { webinar: AdminWebinar; now: Date }): ReactNode {
  const { webinar_id: id, report_confirmed: confirmed, attendance_share: share } = webinar;
  const urlList = useList();
  // The query string also has the webinar's id, which must not be treated or cleared as a filter.
  const list = {
    ...urlList,
    narrowed: urlList.search.length > 0,
    clear: () => urlList.setSearch(''),
  };
  const attendees = useAttendees(id, list);
  const [openDialog, setOpenDialog] = useState<'rule' | 'import' | 'mark'>();
  const { adminCountries = [] } = useLogin();
  const canChange = !webinar.read_only_reason;
  const close = () => setOpenDialog(undefined);

  const schedule = getWebinarSchedule(webinar);
  const durationMinutes = getDurationMinutes(schedule);
  const started = webinar.is_published === 'PUBLISHED' && now >= schedule.startsAt;
  const byReport = webinar.attendance_by === 'report';
  const decided = byReport ? confirmed : hasEnded(schedule, now);

  return (
    <>
      <Panel
        title={`Attendance goes by ${byReport ? "the meeting's report" : 'Join'}`}
        actions={
          <>
            {canChange && (byReport || !started || webinar.evaluation_required) && (
              <Button onClick={() => setOpenDialog('rule')}>Change rule</Button>
            )}
            {started && <Button onClick={() => setOpenDialog('mark')}>Mark a vet</Button>}
            {canChange && byReport && started && (
              <Button
                type={confirmed ? 'default' : 'primary'}
                icon={<FileUp size={18} />}
                onClick={() => setOpenDialog('import')}
              >
                Import report
              </Button>
            )}
          </>
        }
      >
        <p className={styles.soft}>
          {byReport
            ? `A vet needs ${calculateRequiredMinutes(durationMinutes, share)} of its ${durationMinutes} minutes (${share}%) for a certificate.`
            : 'Every vet who presses Join gets a certificate once the webinar has ended.'}
          {canChange && byReport && !started && ' Import the report here after the meeting.'}
          {confirmed && ' The report has been confirmed.'}
          {adminCountries.length < countries.length &&
            ` This list and its export have only the vets of your country, ${adminCountries.join()}.`}
        </p>
      </Panel>
      <ListControls
        list={list}
        searchPlaceholder="Search attendees..."
        actions={<ExportButton id={id} />}
      />
      <ListResults
        list={list}
        noun="vet"
        query={attendees}
        skeleton={<RowSkeletons />}
        empty={{ icon: Users, title: 'No attendees', hint: 'Vets appear here as they enroll.' }}
      >
        {(rows) => (
          <PersonList label="Attendees">
            {rows.map((vet) => (
              <AttendeeRow key={vet.user_id} webinarId={id} {...{ vet, started, decided }} />
            ))}
          </PersonList>
        )}
      </ListResults>
      {openDialog === 'rule' && <RuleDialog webinar={webinar} started={started} onClose={close} />}
      {openDialog === 'import' && <ImportDialog webinar={webinar} onClose={close} />}
      {openDialog === 'mark' && <MarkVetDialog webinarId={id} onClose={close} />}
    </>
  );
}
