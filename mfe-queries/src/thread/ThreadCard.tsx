import type { Reply, Thread } from '@vetportal/contract/queries';
import { Link } from '@vetportal/module-kit/router';
import { formatDate, formatTime } from '@vetportal/shared-ui/format';
import { Chip } from '@vetportal/shared-ui/page';
import { Globe, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './Thread.module.css';

interface Props {
  thread: Thread;
  /** Who asked, as this desk names them. */
  asker: string;
  /** Stands before the name, as a selection box does. */
  leading?: ReactNode;
  chips?: ReactNode;
  /** Buttons, or the reply box. */
  children?: ReactNode;
}

export function ThreadList({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.list}>{children}</div>;
}

export function ThreadCard({ thread, asker, leading, chips, children }: Props): ReactNode {
  const [expanded, setExpanded] = useState(false);
  const replies = thread.answer_details;
  const isPublic = thread.query_visibilty === 'Public';
  const { occupation } = thread.creater_details;

  return (
    <article className={styles.thread} aria-label={thread.query_text}>
      <header>
        <div className={styles.asker}>
          {leading}
          <div>
            <strong>{asker}</strong>
            <p className={styles.quiet}>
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

      {replies.length > 1 && (
        <button
          className={styles.expand}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? 'Show only the latest reply' : 'Read full query'}
        </button>
      )}
      {replies.length > 0 && (
        <ol className={styles.replies} aria-label="Replies">
          {(expanded ? replies : replies.slice(-1)).map((reply) => (
            <ReplyItem key={reply.answer_id} reply={reply} inPublicThread={isPublic} />
          ))}
        </ol>
      )}
      {children && <footer>{children}</footer>}
    </article>
  );
}

function Subject({ thread }: { thread: Thread }): ReactNode {
  const { module_title: title, module_link: link, query_category: category } = thread;
  if (!title) return category && <p className={styles.quiet}>{category}</p>;
  return (
    <p className={styles.quiet}>
      About {link ? <Link to={link}>{title}</Link> : `${title} (no longer available)`} · {category}
    </p>
  );
}

function ReplyItem({
  reply,
  inPublicThread,
}: {
  reply: Reply;
  inPublicThread: boolean;
}): ReactNode {
  const byAdmin = reply.user_type === 'Admin';
  return (
    <li data-admin={byAdmin}>
      <p className={styles.quiet}>
        <strong>{byAdmin ? 'Admin' : reply.occupation || 'Vet'}</strong> ·{' '}
        <Moment at={reply.end_timestamp} />
        {inPublicThread && !reply.is_public && ' · Not shown to other vets'}
      </p>
      <p className={styles.answer}>{reply.query_answer}</p>
    </li>
  );
}

function Moment({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at}>
      {formatDate(at)} {formatTime(at)}
    </time>
  );
}
