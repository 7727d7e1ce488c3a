import type { VetWebinar } from '@vetportal/contract/webinars';
import { useHost } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { ExternalLink, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Actions.module.css';
import { useJoin, useMeetingLink } from './api';
import type { WebinarPhase } from './webinar-phase';

/** For an enrolled vet. After the end, it only shows the meeting link to a vet who had joined. */
export function JoinButton({
  webinar,
  phase,
}: {
  webinar: VetWebinar;
  phase: WebinarPhase;
}): ReactNode {
  // The key remounts it after a correction, which discards the link from an earlier Join.
  if (phase.meetingOpen)
    return <JoinOrMeetingLink key={webinar.revision} webinar={webinar} ended={phase.ended} />;
  if (phase.ended) return null;
  return (
    <>
      <Button icon={<Video size={18} />} disabled>
        Join
      </Button>
      <p className={styles.note}>Join opens 15 minutes before the start.</p>
    </>
  );
}

// The link replaces the focused Join button, so it takes over the focus.
const focusOnMount = (link: HTMLElement | null) => link?.focus();

function JoinOrMeetingLink({ webinar, ended }: { webinar: VetWebinar; ended: boolean }): ReactNode {
  const { alert } = useHost();
  const join = useJoin();
  const existingLink = useMeetingLink(webinar);
  const link = (existingLink.data ?? join.data)?.webinar_link;

  // Show a link, because phones block a window that is opened after an asynchronous request.
  if (link) {
    return (
      <div className={styles.meeting} role="status">
        <Button
          type="primary"
          ref={join.data && focusOnMount}
          href={link}
          target="_blank"
          rel="noreferrer"
          icon={<ExternalLink size={18} />}
          block
        >
          Open the meeting
        </Button>
        <small>on {new URL(link).hostname}</small>
      </div>
    );
  }
  if (ended && webinar.joined === 'N') return null;
  return (
    <Button
      type="primary"
      icon={<Video size={18} />}
      loading={join.isPending || existingLink.isLoading}
      onClick={() => {
        join.mutate(
          { body: { webinar_id: webinar.webinar_id } },
          { onError: ({ message }) => alert({ severity: 'warning', message }) },
        );
      }}
    >
      Join
    </Button>
  );
}
