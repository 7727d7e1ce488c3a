import type { Thread } from '@vetportal/contract/queries';
import { Button } from 'antd';
import { Reply } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ReplyBox } from '../thread/ReplyBox';
import { ThreadCard } from '../thread/ThreadCard';
import type { Attempt } from '../thread/use-result-dialog';
import { useAnswerQuery, useSetVisibility } from './api';
import styles from './Selection.module.css';

interface Props {
  thread: Thread;
  selected: boolean;
  onToggle: () => void;
  attempt: Attempt;
}

export function AdminThread({ thread, selected, onToggle, attempt }: Props): ReactNode {
  const { query_id } = thread;
  const [replying, setReplying] = useState(false);
  const answer = useAnswerQuery();
  const setVisibility = useSetVisibility();
  const other = thread.query_visibilty === 'Public' ? 'Private' : 'Public';
  const answered = thread.answer_details.some((reply) => reply.user_type === 'Admin');
  const archived = thread.query_status === 'archived';

  const send = (query_answer: string, inPublic: boolean) =>
    attempt(async () => {
      const body = { query_id, query_answer, submit: inPublic ? 'Public' : '' } as const;
      const sent = await answer.mutateAsync({ body });
      setReplying(false);
      return sent;
    });

  const buttons = (answered || !archived) && (
    <>
      {!archived && (
        <Button size="small" icon={<Reply size={16} />} onClick={() => setReplying(true)}>
          Reply
        </Button>
      )}
      {answered && (
        <Button
          size="small"
          type="text"
          loading={setVisibility.isPending}
          onClick={() => setVisibility.mutate({ body: { query_id, query_visibilty: other } })}
        >
          Make {other.toLowerCase()}
        </Button>
      )}
    </>
  );

  return (
    <ThreadCard
      thread={thread}
      asker={thread.creater_details.full_name || 'Deleted account'}
      leading={
        <input
          type="checkbox"
          className={styles.box}
          aria-label={`Select: ${thread.query_text}`}
          checked={selected}
          onChange={onToggle}
        />
      }
    >
      {replying ? (
        <ReplyBox
          mayPublish
          hint="A public reply shows the whole thread so far to every vet, without the asker's name."
          onSend={send}
          onCancel={() => setReplying(false)}
        />
      ) : (
        buttons
      )}
    </ThreadCard>
  );
}
