import { readVetThread } from '@vetportal/contract/queries';
import { Chip } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { Reply } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ReplyBox } from '../thread/ReplyBox';
import { ThreadCard } from '../thread/ThreadCard';
import type { Attempt } from '../thread/use-result-dialog';
import { lastReplyId, useThread, type ThreadRow } from '../thread/use-thread';
import { useFollowUp } from './api';

const statuses = {
  unanswered: <Chip tone="warning">Awaiting reply</Chip>,
  answered: <Chip tone="success">Answered</Chip>,
  archived: <Chip>Closed</Chip>,
};

export function VetThread({ row, attempt }: { row: ThreadRow; attempt: Attempt }): ReactNode {
  const shown = useThread(readVetThread, row);
  const { thread } = shown;
  const [replyingAfter, setReplyingAfter] = useState<number>();
  function setReplying(replying: boolean): void {
    setReplyingAfter(replying ? lastReplyId(thread) : undefined);
    row.keep(replying);
  }
  const followUp = useFollowUp();

  if (!thread.is_own) {
    return <ThreadCard shown={shown} asker={thread.creater_details.occupation || 'Vet'} />;
  }

  const send = (query_answer: string) =>
    attempt('Failed to update query answer', async () => {
      const sent = await followUp.mutateAsync({
        body: { query_id: thread.query_id, query_answer },
      });
      setReplying(false);
      return sent;
    });

  return (
    <ThreadCard
      shown={shown}
      asker="You"
      newAfter={replyingAfter}
      chips={statuses[thread.query_status]}
    >
      {replyingAfter !== undefined ? (
        <ReplyBox
          hint="Only admins see this, unless one answers it in public."
          onSend={send}
          onCancel={() => setReplying(false)}
        />
      ) : (
        <Button size="small" icon={<Reply size={16} />} onClick={() => setReplying(true)}>
          Reply
        </Button>
      )}
    </ThreadCard>
  );
}
