import { Confirm } from '@vetportal/shared-ui/dialog';
import { useState, type ReactNode } from 'react';
import { Replies, ShowEarlierButton } from '../thread/Replies';
import type { ThreadView } from '../thread/use-thread';
import { toReadRange, useMakeQueryPublic } from './api';
import { PhotoChoice } from './PhotoChoice';

interface Props {
  view: ThreadView;
  lastSeenReplyId: number;
  onClose: () => void;
}

/** Previews exactly the replies that would become public: all up to the last admin reply. */
export function PublishConfirm({ view, lastSeenReplyId, onClose }: Props): ReactNode {
  const { thread, replies } = view;
  const publish = useMakeQueryPublic();
  const lastAdminIndex = replies.map((reply) => reply.user_type).lastIndexOf('Admin');
  const [publicPhotos, setPublicPhotos] = useState<number[]>([]);
  const body = {
    public_photos: thread.photos.length > 0 ? publicPhotos : undefined,
    query_id: thread.query_id,
    query_visibilty: 'Public',
    ...toReadRange(view),
  } as const;

  return (
    <Confirm
      question="Do you want to make this query public?"
      onYes={() => publish.mutateAsync({ body })}
      onClose={onClose}
    >
      <p>Every vet will see the query and these replies, without the name of the asker.</p>
      {thread.photos.length > 0 && (
        <p>A photo stays private unless you tick it. Look for faces, names and addresses.</p>
      )}
      <PhotoChoice photos={thread.photos} chosen={publicPhotos} onChange={setPublicPhotos} />
      <ShowEarlierButton view={view} />
      <Replies
        view={view}
        replies={replies.slice(0, lastAdminIndex + 1)}
        lastSeenReplyId={lastSeenReplyId}
      />
    </Confirm>
  );
}
