import type { Mailing } from '@vetportal/contract/announcements';
import { formatSendingTime } from '@vetportal/contract/bulk-mail';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatDateTime, pluralize } from '@vetportal/shared-ui/format';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { Chip } from '@vetportal/shared-ui/page';
import { Clock, TriangleAlert, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './Announcements.module.css';
import { useResumeMailing, useStopMailing } from './api';

function StatusChip({ mailing }: { mailing: Mailing }): ReactNode {
  if (mailing.on_hold) return <Chip tone="warning">On hold</Chip>;
  if (mailing.waiting > 0) return <Chip>Sending</Chip>;
  if (mailing.cancelled > 0) return <Chip tone="warning">Stopped</Chip>;
  return mailing.sent > 0 ? <Chip tone="success">Sent</Chip> : <Chip tone="error">Not sent</Chip>;
}

function describeProgress(mailing: Mailing): string {
  const { sent, recipients, skipped, failed, cancelled, seconds_left } = mailing;
  const format = (count: number) => count.toLocaleString('en');
  const parts = [
    `${format(sent)} of ${format(recipients)} sent`,
    skipped > 0 && `${format(skipped)} skipped`,
    failed > 0 && `${format(failed)} failed`,
    cancelled > 0 && `${format(cancelled)} stopped`,
    seconds_left > 0 && `${formatSendingTime(seconds_left)} left`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function MailingCard({ mailing }: { mailing: Mailing }): ReactNode {
  const { id, subject, text, link, countries, course_title, created_at, recipients, waiting } =
    mailing;
  const stop = useStopMailing();
  const resume = useResumeMailing();
  const [asking, setAsking] = useState<'stop' | 'resume'>();
  const close = () => setAsking(undefined);

  return (
    <Card
      title={subject}
      eyebrow={<StatusChip mailing={mailing} />}
      footer={
        waiting > 0 && (
          <>
            {mailing.on_hold && <Button onClick={() => setAsking('resume')}>Resume</Button>}
            <Button danger onClick={() => setAsking('stop')}>
              Stop sending
            </Button>
          </>
        )
      }
    >
      <CardMeta icon={Users}>
        {countries.join(' and ')}
        {course_title && `: those who have not finished ${course_title}`}
      </CardMeta>
      <CardMeta icon={Clock}>
        {formatDateTime(created_at)}, by {mailing.created_by}
      </CardMeta>
      <div className={styles.progress}>
        {waiting > 0 && (
          <progress aria-label="Progress" max={recipients} value={recipients - waiting} />
        )}
        <p>{describeProgress(mailing)}</p>
      </div>
      {mailing.last_error && (
        <CardMeta icon={TriangleAlert}>
          The mail server did not take the last message ({mailing.last_error}). The portal will try
          again.
        </CardMeta>
      )}
      {text && (
        <details className={styles.text}>
          <summary>Message</summary>
          <p>{[text, link].filter(Boolean).join('\n\n')}</p>
        </details>
      )}
      {asking === 'stop' && (
        <Confirm
          danger
          question="Do you want to stop sending?"
          onYes={() => stop.mutateAsync({ params: { id } })}
          onClose={close}
        >
          <p>{pluralize(waiting, 'waiting message')} will never be sent.</p>
        </Confirm>
      )}
      {asking === 'resume' && (
        <Confirm
          question="Do you want to resume sending?"
          onYes={() => resume.mutateAsync({ params: { id } })}
          onClose={close}
        >
          <p>
            The portal was restored from a backup. If the old one went on sending after that backup,
            some vets will get the message twice.
          </p>
        </Confirm>
      )}
    </Card>
  );
}
