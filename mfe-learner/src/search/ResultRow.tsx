import type { SearchResult } from '@vetportal/contract/search';
import { Link } from '@vetportal/module-kit/router';
import { formatDate, formatLength } from '@vetportal/shared-ui/format';
import { PassageText } from '@vetportal/shared-ui/list';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Search.module.css';

export function ResultRow({ result }: { result: SearchResult }): ReactNode {
  const { title, path, details, seconds, starts_at: startsAt, locked, passage } = result;
  return (
    <li className={styles.result}>
      <h3>
        <Link to={path}>{title}</Link>
      </h3>
      {seconds ? <span className={styles.length}>{formatLength(seconds)}</span> : null}
      <p className={styles.details}>
        {[...details, ...(startsAt ? [formatDate(startsAt)] : [])].join(' · ')}
      </p>
      {locked && (
        <p className={styles.details}>
          <Lock size={14} /> Opens after the chapters before it
        </p>
      )}
      {passage.length > 0 && (
        <p>
          <PassageText parts={passage} />
        </p>
      )}
    </li>
  );
}
