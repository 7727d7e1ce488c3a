import { planWebinar } from '@vetportal/contract/offline-plans';
import { readVetWebinar, type VetWebinar } from '@vetportal/contract/webinars';
import { calculateRequiredMinutes } from '@vetportal/contract/webinars-attendance';
import { getDurationMinutes } from '@vetportal/contract/webinars-schedule';
import { useApi, useLogin } from '@vetportal/module-kit';
import { Navigate } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { SaveOfflineButton } from '@vetportal/shared-ui/offline';
import { Chip, EmptyState, Page } from '@vetportal/shared-ui/page';
import { ShareButton } from '@vetportal/shared-ui/public-page';
import { VideoOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasRecording } from '../overview/has-recording';
import { WebinarLoader } from '../overview/WebinarLoader';
import { Recording } from '../overview/Recording';
import { useWebinarId } from '../overview/use-webinar-id';
import { WebinarOverview } from '../overview/WebinarOverview';
import { getWebinarSchedule } from '../schedule/times';
import styles from './Actions.module.css';
import { useVetWebinar } from './api';
import { AttendeeButtons, CalendarButton } from './buttons';
import { EnrolButton } from './EnrolButton';
import { JoinButton } from './JoinButton';
import { RecordingCourseOffer } from './RecordingCourseOffer';
import { getWebinarPhase, useWebinarClock, type WebinarPhase } from './webinar-phase';
import { useRevisionPolling } from './use-revision-polling';
import { useQueryDialog } from './use-query-dialog';

export default function VetWebinarPage(): ReactNode {
  const id = useWebinarId();
  const query = useVetWebinar(id);
  const visibleWebinars = query.data ? [query.data] : [];
  const now = useWebinarClock(query, visibleWebinars);
  useRevisionPolling(query, visibleWebinars);
  if (id === null) return <Navigate to="/webinars" replace />;
  return (
    <WebinarLoader query={query}>
      {(webinar) => <VetWebinarView webinar={webinar} phase={getWebinarPhase(webinar, now)} />}
    </WebinarLoader>
  );
}

interface Props {
  webinar: VetWebinar;
  phase: WebinarPhase;
}

function VetWebinarView({ webinar, phase }: Props): ReactNode {
  const api = useApi();
  const { openDialog, dialog } = useQueryDialog();
  const enrolled = webinar.register === 'Y';
  const recording = hasRecording(webinar) ? (
    <Recording
      webinar={webinar}
      refetch={() => api(readVetWebinar, { params: { id: webinar.webinar_id } })}
    />
  ) : (
    <EmptyState compact icon={VideoOff} title="No video present for this webinar yet" />
  );
  return (
    <Page title={webinar.webinar_title} backTo="/webinar">
      <WebinarOverview webinar={webinar} media={phase.ended ? recording : undefined}>
        <div className={styles.stack}>
          {phase.live && <Chip tone="warning">Live now</Chip>}
          {enrolled && <JoinButton webinar={webinar} phase={phase} />}
          {!phase.ended && <EnrolButton webinar={webinar} phase={phase} />}
          {!phase.ended && enrolled && <CalendarButton webinar={webinar} />}
          {phase.ended && webinar.attended === 'Y' && <AttendeeButtons webinar={webinar} />}
          <RecordingCourseOffer webinar={webinar} />
          {phase.ended && hasRecording(webinar) && (
            <SaveOfflineButton
              ids={[`webinar/${webinar.webinar_id}`]}
              call={planWebinar}
              body={{ webinar_id: webinar.webinar_id }}
              hasRenditions={webinar.recording_renditions.length > 0}
            />
          )}
          <ShareButton
            title={webinar.webinar_title}
            path={`/webinarVetDetail?id=${webinar.webinar_id}`}
          />
          <Button type="text" onClick={() => openDialog(webinar)}>
            Post a query
          </Button>
          <CertificateNote webinar={webinar} phase={phase} />
        </div>
      </WebinarOverview>
      {dialog}
    </Page>
  );
}

/** Explains how to earn the certificate, or why the vet has none. */
function CertificateNote({ webinar, phase }: Props): ReactNode {
  const email = useLogin().account?.email;
  const byReport = webinar.attendance_by === 'report';
  const minutes = calculateRequiredMinutes(
    getDurationMinutes(getWebinarSchedule(webinar)),
    webinar.attendance_share,
  );
  const renderNote = (text: string) => <p className={styles.note}>{text}</p>;

  if (!phase.ended) {
    return renderNote(
      byReport
        ? `For a certificate, enter the meeting as ${email} and stay at least ${minutes} minutes.`
        : 'Enrolled vets who press Join get a certificate here when the webinar ends.',
    );
  }
  if (webinar.attended === 'Y') return renderNote('You attended this webinar.');
  if (webinar.register === 'N') return renderNote('This webinar has ended.');
  return renderNote(
    byReport && !webinar.report_confirmed
      ? "Certificates follow once the meeting's attendance report is confirmed."
      : 'You are not recorded as having attended. If you were there, post a query.',
  );
}
