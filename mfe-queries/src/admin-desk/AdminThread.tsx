import { readAdminThread } from '@vetportal/contract/queries';
import { Button } from 'antd';
import { Reply } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ReplyBox } from '../thread/ReplyBox';
import { ThreadCard } from '../thread/ThreadCard';
import type { Attempt } from '../thread/use-result-dialog';
import { isPublicReply, lastReplyId, useThread } from '../thread/use-thread';
import type { ShownThread, ThreadRow } from '../thread/use-thread';
import { toRepliesRead, useAnswerQuery, useWithdraw } from './api';
import { PublishConfirm } from './PublishConfirm';
import styles from './Selection.module.css';

interface Props {
  row: ThreadRow;
  selected: boolean;
  onToggle: () => void;
  attempt: Attempt;
}

function whatBecomesPublic({ thread, replies, earlier }: ShownThread): string {
  const hidden = replies.filter((reply) => !isPublicReply(thread, reply)).length;
  const rule = "A public reply shows the query to every vet, without the asker's name.";
  if (hidden === 0) return rule;
  if (earlier > 0 && hidden === replies.length) {
    return `${rule} It also publishes the earlier replies, so show and read those first.`;
  }
  const which = hidden === 1 ? 'the private reply' : `the ${hidden} private replies`;
  return `${rule} It also publishes ${which} above.`;
}

export function AdminThread({ row, selected, onToggle, attempt }: Props): ReactNode {
  const shown = useThread(readAdminThread, row);
  const { thread } = shown;
  const { query_id } = thread;
  // The action in progress, and the id of the thread's last reply when the admin started it.
  const [task, setTask] = useState<{ kind: 'reply' | 'publish'; after: number }>();
  const answer = useAnswerQuery();
  const withdraw = useWithdraw();
  const replying = task?.kind === 'reply';
  const isPublic = thread.query_visibilty === 'Public';
  const answered = shown.earlier > 0 || shown.replies.some((reply) => reply.user_type === 'Admin');
  const archived = thread.query_status === 'archived';

  function begin(kind: 'reply' | 'publish'): void {
    setTask({ kind, after: lastReplyId(thread) });
    row.keep(true);
  }

  function end(): void {
    setTask(undefined);
    row.keep(false);
  }

  function send(query_answer: string, inPublic: boolean): Promise<void> {
    const reply = { query_id, query_answer, submit: inPublic ? 'Public' : '' } as const;
    return attempt('Failed to update admin query answer', async () => {
      const sent = await answer.mutateAsync({ body: { ...reply, ...toRepliesRead(shown) } });
      end();
      return sent;
    });
  }

  const buttons = (answered || !archived) && (
    <>
      {!archived && (
        <Button size="small" icon={<Reply size={16} />} onClick={() => begin('reply')}>
          Reply
        </Button>
      )}
      {answered && (
        <Button
          size="small"
          type="text"
          loading={withdraw.isPending}
          onClick={() =>
            isPublic
              ? withdraw.mutate({ body: { query_id, query_visibilty: 'Private' } })
              : begin('publish')
          }
        >
          {isPublic ? 'Make private' : 'Make public'}
        </Button>
      )}
      {task?.kind === 'publish' && (
        <PublishConfirm shown={shown} newAfter={task.after} onClose={end} />
      )}
    </>
  );

  return (
    <ThreadCard
      shown={shown}
      asker={thread.creater_details.full_name || 'Deleted account'}
      inFull={replying}
      newAfter={task?.after}
      leading={
        <input
          type="checkbox"
          className={styles.box}
          aria-label={`Select: ${thread.query_text}`}
          checked={selected}
          disabled={row.hasLeft}
          onChange={onToggle}
        />
      }
    >
      {replying ? (
        <ReplyBox mayPublish hint={whatBecomesPublic(shown)} onSend={send} onCancel={end} />
      ) : (
        buttons
      )}
    </ThreadCard>
  );
}
