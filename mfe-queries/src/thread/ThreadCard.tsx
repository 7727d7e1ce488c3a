import type { Thread } from '@vetportal/contract/queries';
import { useLogin } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { Chip, Notice } from '@vetportal/shared-ui/page';
import { Globe, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Photos } from './Photos';
import { Timestamp, Replies, ShowEarlierButton } from './Replies';
import styles from './Thread.module.css';
import type { ThreadView } from './use-thread';

interface Props {
  view: ThreadView;
  /** The label for the vet who asked: a name, an occupation or "You". */
  asker: string;
  /** Rendered before `asker`, such as a selection checkbox. */
  leading?: ReactNode;
  chips?: ReactNode;
  /** Shown instead of the plain thumbnails. */
  photos?: ReactNode;
  /** Shows every reply, even if the user has not expanded the card. */
  forceExpanded?: boolean;
  /** Replies with a higher id are marked as new. */
  lastSeenReplyId?: number;
  /** Buttons, or the reply box. */
  children?: ReactNode;
}

const unlistedNotices = {
  moved: 'This query has moved to another tab or page. It stays here until you have finished.',
  deleted: 'This query has been deleted, so it takes no reply.',
};

export function ThreadCard(props: Props): ReactNode {
  const { view, asker, leading, chips, photos, forceExpanded, lastSeenReplyId, children } = props;
  const [expanded, setExpanded] = useState(Boolean(view.isOpenedAlone));
  const { thread, replies, unlistedReason } = view;
  const isPublic = thread.query_visibilty === 'Public';
  const { occupation } = thread.creater_details;

  return (
    <article className={styles.thread} aria-label={thread.query_text}>
      <header>
        <div className={styles.asker}>
          {leading}
          <div>
            <strong>{asker}</strong>
            <p className={styles.muted}>
              {occupation && occupation !== asker && <span>{occupation} · </span>}
              <Timestamp at={thread.created_date} />
            </p>
          </div>
        </div>
        <div className={styles.chips}>
          <Chip>{thread.content_type} Query</Chip>
          {chips}
          <span className={styles.visibility}>
            {isPublic ? <Globe size={14} /> : <Lock size={14} />} {thread.query_visibilty}
          </span>
        </div>
      </header>

      <div>
        <p className={styles.question}>{thread.query_text}</p>
        <QuerySubject thread={thread} />
      </div>

      {photos ?? (
        <Photos
          photos={thread.photos}
          renderCaption={({ is_public }) => isPublic && !is_public && 'Private'}
        />
      )}
      {replies.length > 1 && !forceExpanded && (
        <button
          className={styles.expand}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? 'Show only the latest reply' : 'Read full query'}
        </button>
      )}
      {(expanded || forceExpanded) && <ShowEarlierButton view={view} />}
      {replies.length > 0 && (
        <Replies
          view={view}
          replies={expanded || forceExpanded ? replies : replies.slice(-1)}
          lastSeenReplyId={lastSeenReplyId}
        />
      )}
      {unlistedReason && <Notice tone="warning">{unlistedNotices[unlistedReason]}</Notice>}
      {children && <footer>{children}</footer>}
    </article>
  );
}

function QuerySubject({ thread }: { thread: Thread }): ReactNode {
  const { module_title: title, module_link: link, query_category: category } = thread;
  // A vet can ask about content that is offered only in another country.
  const whyNoLink =
    useLogin().adminCountries?.length === 1
      ? 'not available in your country'
      : 'no longer available';
  if (!title) return category && <p className={styles.muted}>{category}</p>;
  return (
    <p className={styles.muted}>
      About {link ? <Link to={link}>{title}</Link> : `${title} (${whyNoLink})`} · {category}
    </p>
  );
}
