import { readVetThread } from '@vetportal/contract/queries';
import { isQueued } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Chip } from '@vetportal/shared-ui/page';
import { Reply } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ReplyBox } from '../thread/ReplyBox';
import { ThreadCard } from '../thread/ThreadCard';
import type { RunAction } from '../thread/use-result-dialog';
import { getLastReplyId, useThread, type ThreadRow } from '../thread/use-thread';
import { useFollowUp } from './api';

const statusChips = {
  unanswered: <Chip tone="warning">Awaiting reply</Chip>,
  answered: <Chip tone="success">Answered</Chip>,
  archived: <Chip>Closed</Chip>,
};

export function VetThread({ row, runAction }: { row: ThreadRow; runAction: RunAction }): ReactNode {
  const view = useThread(readVetThread, row);
  const { thread } = view;
  const [replyingAfter, setReplyingAfter] = useState<number>();
  function setReplying(replying: boolean): void {
    setReplyingAfter(replying ? getLastReplyId(thread) : undefined);
    row.setPinned(replying);
  }
  const followUp = useFollowUp();

  if (!thread.is_own) {
    return <ThreadCard view={view} asker={thread.creater_details.occupation || 'Vet'} />;
  }

  const sendReply = (query_answer: string) =>
    runAction('Failed to update query answer', async () => {
      const response = await followUp.mutateAsync({
        body: { query_id: thread.query_id, query_answer },
      });
      setReplying(false);
      return isQueued(response)
        ? { message: 'Your reply will be sent as soon as it can' }
        : response;
    });

  return (
    <ThreadCard
      view={view}
      asker="You"
      lastSeenReplyId={replyingAfter}
      chips={statusChips[thread.query_status]}
    >
      {replyingAfter !== undefined ? (
        <ReplyBox
          hint="Only admins see this, unless one answers it in public."
          onSend={sendReply}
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
