import { readVetWebinar, type VetWebinar } from '@vetportal/contract/webinars';
import { minutesNeeded } from '@vetportal/contract/webinars-attendance';
import { minutesOf } from '@vetportal/contract/webinars-schedule';
import { useApi, useLogin } from '@vetportal/module-kit';
import { Navigate } from '@vetportal/module-kit/router';
import { Chip, EmptyState, Page } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { VideoOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { LoadedWebinar } from '../overview/LoadedWebinar';
import { hasRecording, Recording } from '../overview/Recording';
import { useWebinarId } from '../overview/use-webinar-id';
import { WebinarOverview } from '../overview/WebinarOverview';
import { scheduleOfWebinar } from '../schedule/times';
import styles from './Actions.module.css';
import { useVetWebinar } from './api';
import { AttendanceCertificateButton, CalendarButton } from './buttons';
import { EnrolButton } from './EnrolButton';
import { JoinButton } from './JoinButton';
import { stageOf, useWebinarClock, type Stage } from './stage';
import { useFollowCorrections } from './use-follow-corrections';
import { useQueryDialog } from './use-query-dialog';

export default function VetWebinarPage(): ReactNode {
  const id = useWebinarId();
  const query = useVetWebinar(id);
  const shown = query.data ? [query.data] : [];
  const now = useWebinarClock(query, shown);
  useFollowCorrections(query, shown);
  if (id === null) return <Navigate to="/webinars" replace />;
  return (
    <LoadedWebinar query={query}>
      {(webinar) => <Loaded webinar={webinar} stage={stageOf(webinar, now)} />}
    </LoadedWebinar>
  );
}

interface Props {
  webinar: VetWebinar;
  stage: Stage;
}

function Loaded({ webinar, stage }: Props): ReactNode {
  const api = useApi();
  const { ask, dialog } = useQueryDialog();
  const enrolled = webinar.register === 'Y';
  const recording = hasRecording(webinar) ? (
    <Recording
      webinar={webinar}
      reread={() => api(readVetWebinar, { params: { id: webinar.webinar_id } })}
    />
  ) : (
    <EmptyState compact icon={VideoOff} title="No video present for this webinar yet" />
  );
  return (
    <Page title={webinar.webinar_title} backTo="/webinar">
      <WebinarOverview webinar={webinar} stage={stage.ended ? recording : undefined}>
        <div className={styles.stack}>
          {stage.live && <Chip tone="warning">Live now</Chip>}
          {enrolled && <JoinButton webinar={webinar} stage={stage} />}
          {!stage.ended && <EnrolButton webinar={webinar} stage={stage} />}
          {!stage.ended && enrolled && <CalendarButton webinar={webinar} />}
          {stage.ended && webinar.attended === 'Y' && (
            <AttendanceCertificateButton webinar={webinar} />
          )}
          <Button onClick={() => ask(webinar)}>Post a query</Button>
          <CertificateNote webinar={webinar} stage={stage} />
        </div>
      </WebinarOverview>
      {dialog}
    </Page>
  );
}

/** Explains how to earn the certificate, or why the vet has none. */
function CertificateNote({ webinar, stage }: Props): ReactNode {
  const email = useLogin().account?.email;
  const byReport = webinar.attendance_by === 'report';
  const minutes = minutesNeeded(minutesOf(scheduleOfWebinar(webinar)), webinar.attendance_share);
  const note = (text: string) => <p className={styles.note}>{text}</p>;

  if (!stage.ended) {
    return note(
      byReport
        ? `For a certificate, enter the meeting as ${email} and stay at least ${minutes} minutes.`
        : 'Enrolled vets who press Join get a certificate here when the webinar ends.',
    );
  }
  if (webinar.attended === 'Y') return note('You attended this webinar.');
  if (webinar.register === 'N') return note('This webinar has ended.');
  return note(
    byReport && !webinar.report_confirmed
      ? "Certificates follow once the meeting's attendance report is confirmed."
      : 'You are not recorded as having attended. If you were there, post a query.',
  );
}
