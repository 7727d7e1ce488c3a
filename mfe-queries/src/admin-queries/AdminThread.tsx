import { readAdminThread } from '@vetportal/contract/queries';
import { useCan } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Reply } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ReplyBox } from '../thread/ReplyBox';
import { ThreadCard } from '../thread/ThreadCard';
import type { RunAction } from '../thread/use-result-dialog';
import { isPublicReply, getLastReplyId, useThread } from '../thread/use-thread';
import type { ThreadView, ThreadRow } from '../thread/use-thread';
import { toReadRange, useAnswerQuery, useMakeQueryPrivate, useSetPublicPhotos } from './api';
import { PhotoChoice } from './PhotoChoice';
import { PublishConfirm } from './PublishConfirm';
import styles from './Selection.module.css';

interface Props {
  row: ThreadRow;
  selected: boolean;
  onToggle: () => void;
  runAction: RunAction;
}

const speakerReplyHint =
  'The vet gets your reply by e-mail. Only an admin can show it to other vets.';

function getPublicReplyHint({ thread, replies, earlierCount }: ThreadView): string {
  const privateCount = replies.filter((reply) => !isPublicReply(thread, reply)).length;
  const photoRule =
    thread.photos.length > 0 ? ' You can then tick the photos that they may see.' : '';
  const rule = `A public reply shows the query to every vet, without the asker's name.${photoRule}`;
  if (privateCount === 0) return rule;
  if (earlierCount > 0 && privateCount === replies.length) {
    return `${rule} It also publishes the earlier replies, so show and read those first.`;
  }
  const privateReplies =
    privateCount === 1 ? 'the private reply' : `the ${privateCount} private replies`;
  return `${rule} It also publishes ${privateReplies} above.`;
}

export function AdminThread({ row, selected, onToggle, runAction }: Props): ReactNode {
  const view = useThread(readAdminThread, row);
  const { thread } = view;
  const { query_id } = thread;
  // The action in progress, and the id of the thread's last reply when the admin started it.
  const [task, setTask] = useState<{ kind: 'reply' | 'publish'; lastSeenReplyId: number }>();
  const canManage = useCan('queries.manage');
  const canSeeVets = useCan('vets.manage');
  const answerMutation = useAnswerQuery();
  const makePrivate = useMakeQueryPrivate();
  const setPublicPhotos = useSetPublicPhotos();
  const replying = task?.kind === 'reply';
  const isPublic = thread.query_visibilty === 'Public';
  const answered =
    view.earlierCount > 0 || view.replies.some((reply) => reply.user_type === 'Admin');
  const offersVisibility = canManage && answered;
  const { full_name: name, occupation } = thread.creater_details;
  const archived = thread.query_status === 'archived';

  function startTask(kind: 'reply' | 'publish'): void {
    setTask({ kind, lastSeenReplyId: getLastReplyId(thread) });
    row.setPinned(true);
  }

  function endTask(): void {
    setTask(undefined);
    row.setPinned(false);
  }

  function sendReply(query_answer: string, makePublic: boolean): Promise<void> {
    const reply = { query_id, query_answer, submit: makePublic ? 'Public' : '' } as const;
    return runAction('Failed to update admin query answer', async () => {
      const response = await answerMutation.mutateAsync({
        body: { ...reply, ...toReadRange(view) },
      });
      endTask();
      return response;
    });
  }

  const buttons = (offersVisibility || !archived) && (
    <>
      {!archived && (
        <Button size="small" icon={<Reply size={16} />} onClick={() => startTask('reply')}>
          Reply
        </Button>
      )}
      {offersVisibility && (
        <Button
          size="small"
          type="text"
          loading={makePrivate.isPending}
          onClick={() =>
            isPublic
              ? makePrivate.mutate({ body: { query_id, query_visibilty: 'Private' } })
              : startTask('publish')
          }
        >
          {isPublic ? 'Make private' : 'Make public'}
        </Button>
      )}
      {task?.kind === 'publish' && (
        <PublishConfirm view={view} lastSeenReplyId={task.lastSeenReplyId} onClose={endTask} />
      )}
    </>
  );

  return (
    <ThreadCard
      view={view}
      asker={canSeeVets ? name || 'Deleted account' : occupation || 'Vet'}
      photos={
        canManage && isPublic ? (
          <PhotoChoice
            photos={thread.photos}
            chosen={thread.photos
              .filter(({ is_public }) => is_public)
              .map(({ photo_id }) => photo_id)}
            disabled={setPublicPhotos.isPending}
            onChange={(public_photos) =>
              setPublicPhotos.mutate({
                body: { query_id, public_photos, revision: thread.revision },
              })
            }
          />
        ) : undefined
      }
      forceExpanded={replying}
      lastSeenReplyId={task?.lastSeenReplyId}
      leading={
        canManage && (
          <input
            type="checkbox"
            className={styles.box}
            aria-label={`Select: ${thread.query_text}`}
            checked={selected}
            disabled={row.isUnlisted}
            onChange={onToggle}
          />
        )
      }
    >
      {replying ? (
        <ReplyBox
          canPublish={canManage}
          hint={canManage ? getPublicReplyHint(view) : speakerReplyHint}
          onSend={sendReply}
          onCancel={endTask}
        />
      ) : (
        buttons
      )}
    </ThreadCard>
  );
}
