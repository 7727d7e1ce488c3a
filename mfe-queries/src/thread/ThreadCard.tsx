import type { Thread } from '@vetportal/contract/queries';
import { Link } from '@vetportal/module-kit/router';
import { Chip, Notice } from '@vetportal/shared-ui/page';
import { Globe, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Moment, Replies, ShowEarlier } from './Replies';
import styles from './Thread.module.css';
import type { ShownThread } from './use-thread';

interface Props {
  shown: ShownThread;
  /** The label for the vet who asked: a name, an occupation or "You". */
  asker: string;
  /** Rendered before `asker`, such as a selection checkbox. */
  leading?: ReactNode;
  chips?: ReactNode;
  /** Shows every reply, even if the user has not expanded the card. */
  inFull?: boolean;
  /** Replies with a higher id are marked as new. */
  newAfter?: number;
  /** Buttons, or the reply box. */
  children?: ReactNode;
}

const departures = {
  moved: 'This query has moved to another tab or page. It stays here until you have finished.',
  deleted: 'This query has been deleted, so it takes no reply.',
};

export function ThreadCard(props: Props): ReactNode {
  const { shown, asker, leading, chips, inFull, newAfter, children } = props;
  const [expanded, setExpanded] = useState(false);
  const { thread, replies, departure } = shown;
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
              <Moment at={thread.created_date} />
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
        <Subject thread={thread} />
      </div>

      {replies.length > 1 && !inFull && (
        <button
          className={styles.expand}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? 'Show only the latest reply' : 'Read full query'}
        </button>
      )}
      {(expanded || inFull) && <ShowEarlier shown={shown} />}
      {replies.length > 0 && (
        <Replies
          shown={shown}
          replies={expanded || inFull ? replies : replies.slice(-1)}
          newAfter={newAfter}
        />
      )}
      {departure && <Notice tone="warning">{departures[departure]}</Notice>}
      {children && <footer>{children}</footer>}
    </article>
  );
}

function Subject({ thread }: { thread: Thread }): ReactNode {
  const { module_title: title, module_link: link, query_category: category } = thread;
  if (!title) return category && <p className={styles.muted}>{category}</p>;
  return (
    <p className={styles.muted}>
      About {link ? <Link to={link}>{title}</Link> : `${title} (no longer available)`} · {category}
    </p>
  );
}
