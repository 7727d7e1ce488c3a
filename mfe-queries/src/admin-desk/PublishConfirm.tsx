import { Confirm } from '@vetportal/shared-ui/dialog';
import type { ReactNode } from 'react';
import { Replies, ShowEarlier } from '../thread/Replies';
import type { ShownThread } from '../thread/use-thread';
import { toRepliesRead, usePublish } from './api';

interface Props {
  shown: ShownThread;
  newAfter: number;
  onClose: () => void;
}

/** Previews exactly the replies that would become public: all up to the last admin reply. */
export function PublishConfirm({ shown, newAfter, onClose }: Props): ReactNode {
  const { thread, replies } = shown;
  const publish = usePublish();
  const through = replies.map((reply) => reply.user_type).lastIndexOf('Admin');
  const body = {
    query_id: thread.query_id,
    query_visibilty: 'Public',
    ...toRepliesRead(shown),
  } as const;

  return (
    <Confirm
      question="Do you want to make this query public?"
      onYes={() => publish.mutateAsync({ body })}
      onClose={onClose}
    >
      <p>Every vet will see the query and these replies, without the name of the asker.</p>
      <ShowEarlier shown={shown} />
      <Replies shown={shown} replies={replies.slice(0, through + 1)} newAfter={newAfter} />
    </Confirm>
  );
}
