import type { Announcement } from '@vetportal/contract/announcements';
import { describeSendingTime } from '@vetportal/contract/bulk-mail';
import { Button } from '@vetportal/shared-ui/button';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import styles from './Announcements.module.css';
import { useAnnouncementPreview, useSendAnnouncement, useSendTest } from './api';

interface Props {
  announcement: Announcement;
  onEdit: () => void;
  onSent: () => void;
}

export function AnnouncementPreview({ announcement, onEdit, onSent }: Props): ReactNode {
  const preview = useAnnouncementPreview(announcement);
  const send = useSendAnnouncement();
  const sendTest = useSendTest();
  const failure = send.error ?? sendTest.error;
  const count = preview.data?.recipients;

  return (
    <>
      <Answered query={preview} skeleton={<RowSkeletons count={3} />}>
        {({ recipients, estimate, html }) => (
          <>
            <MailFrame html={html} />
            {recipients === 0 ? (
              <Notice tone="warning">
                No vet matches this choice, so there is no one to write to.
              </Notice>
            ) : (
              <Notice>
                <strong>
                  {pluralize(recipients, 'vet')} in {announcement.countries.join(' and ')}
                </strong>
                <p>{describeSendingTime(estimate)}</p>
              </Notice>
            )}
          </>
        )}
      </Answered>
      {failure && <Notice tone="error">{failure.message}</Notice>}
      <DialogActions>
        {/* It takes the focus from the form's button, which is now hidden. */}
        <Button autoFocus disabled={send.isPending} onClick={onEdit}>
          Edit
        </Button>
        <Button
          loading={sendTest.isPending}
          onClick={() => sendTest.mutate({ body: announcement })}
        >
          Send me a test
        </Button>
        <Button
          type="primary"
          disabled={!count}
          loading={send.isPending}
          onClick={() =>
            send.mutate({ body: { ...announcement, preview: false } }, { onSuccess: onSent })
          }
        >
          {count ? `Send to ${pluralize(count, 'vet')}` : 'Send'}
        </Button>
      </DialogActions>
    </>
  );
}

/** Shows an email at its full height. No script runs in it, and its links do nothing. */
function MailFrame({ html }: { html: string }): ReactNode {
  const [height, setHeight] = useState<number>();
  return (
    <iframe
      title="The message as vets will get it"
      className={styles.mail}
      sandbox="allow-same-origin"
      srcDoc={html}
      style={{ height }}
      onLoad={({ currentTarget: { contentDocument } }) => {
        for (const link of contentDocument?.querySelectorAll('a') ?? [])
          link.removeAttribute('href');
        setHeight(contentDocument?.documentElement.scrollHeight);
      }}
    />
  );
}
