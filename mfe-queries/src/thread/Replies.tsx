import type { Reply } from '@vetportal/contract/queries';
import { formatDateTime } from '@vetportal/shared-ui/format';
import { Chip, Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import styles from './Thread.module.css';
import { isPublicReply, type ThreadView } from './use-thread';

interface Props {
  view: ThreadView;
  replies: Reply[];
  /** Replies with a higher id are marked as new. */
  lastSeenReplyId?: number;
}

export function Replies({
  view: { thread },
  replies,
  lastSeenReplyId = Infinity,
}: Props): ReactNode {
  const inPublicThread = thread.query_visibilty === 'Public';
  return (
    <ol className={styles.replies} aria-label="Replies">
      {replies.map((reply) => (
        <li key={reply.answer_id} data-admin={reply.user_type === 'Admin'}>
          <p className={styles.muted}>
            <strong>{reply.user_type === 'Admin' ? 'Admin' : reply.occupation || 'Vet'}</strong>
            {reply.author_name && ` · ${reply.author_name}`} ·{' '}
            <Timestamp at={reply.end_timestamp} />
            {inPublicThread && !isPublicReply(thread, reply) && ' · Not shown to other vets'}{' '}
            {reply.answer_id > lastSeenReplyId && <Chip tone="warning">New</Chip>}
          </p>
          <p className={styles.answer}>{reply.query_answer}</p>
        </li>
      ))}
    </ol>
  );
}

export function ShowEarlierButton({ view }: { view: ThreadView }): ReactNode {
  const [state, setState] = useState<{ busy?: boolean; failure?: string }>({});
  if (view.earlierCount === 0) return null;

  function load(): void {
    if (state.busy) return;
    setState({ busy: true });
    view.showEarlier().then(
      () => setState({}),
      ({ message }: Error) => setState({ failure: message }),
    );
  }
  return (
    <>
      <button className={styles.expand} aria-busy={state.busy} onClick={load}>
        {state.busy ? 'Loading…' : `Show earlier replies (${view.earlierCount})`}
      </button>
      {state.failure && <Notice tone="error">The replies did not load. {state.failure}</Notice>}
    </>
  );
}

export function Timestamp({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{formatDateTime(at)}</time>;
}
