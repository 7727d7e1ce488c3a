import type { Thread } from '@vetportal/contract/queries';
import { Confirm } from '@vetportal/shared-ui/dialog';
import type { ReactNode } from 'react';
import { Replies } from '../thread/ThreadCard';
import { usePublish } from './api';

/** Shows exactly the replies that other vets would get: those up to an admin's last. */
export function PublishConfirm(props: { thread: Thread; onClose: () => void }): ReactNode {
  const { query_id, answer_details: replies } = props.thread;
  const publish = usePublish();
  const through = replies.map((reply) => reply.user_type).lastIndexOf('Admin');

  return (
    <Confirm
      question="Do you want to make this query public?"
      onYes={() => publish.mutateAsync({ body: { query_id, query_visibilty: 'Public' } })}
      onClose={props.onClose}
    >
      <p>Every vet will see the query and these replies, without the name of the asker.</p>
      <Replies replies={replies.slice(0, through + 1)} />
    </Confirm>
  );
}
