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
  /** Shows every reply, whatever the reader has chosen. */
  inFull?: boolean;
  /** Buttons, or the reply box. */
  children?: ReactNode;
}

export function ThreadCard({ thread, asker, leading, chips, inFull, children }: Props): ReactNode {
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

      {replies.length > 1 && !inFull && (
        <button
          className={styles.expand}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? 'Show only the latest reply' : 'Read full query'}
        </button>
      )}
      {replies.length > 0 && (
        <Replies
          replies={expanded || inFull ? replies : replies.slice(-1)}
          inPublicThread={isPublic}
        />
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

export function Replies(props: { replies: Reply[]; inPublicThread?: boolean }): ReactNode {
  return (
    <ol className={styles.replies} aria-label="Replies">
      {props.replies.map((reply) => (
        <li key={reply.answer_id} data-admin={reply.user_type === 'Admin'}>
          <p className={styles.quiet}>
            <strong>{reply.user_type === 'Admin' ? 'Admin' : reply.occupation || 'Vet'}</strong> ·{' '}
            <Moment at={reply.end_timestamp} />
            {props.inPublicThread && !reply.is_public && ' · Not shown to other vets'}
          </p>
          <p className={styles.answer}>{reply.query_answer}</p>
        </li>
      ))}
    </ol>
  );
}

function Moment({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at}>
      {formatDate(at)} {formatTime(at)}
    </time>
  );
}
