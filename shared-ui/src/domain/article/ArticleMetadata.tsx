import type { Article } from '@vetportal/contract/library';
import { CalendarDays, Tag, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '../../primitives/format/dates';
import { CardMeta } from '../../primitives/list/Card';
import { Chip } from '../../primitives/page/Page';
import { Stars } from '../rating/Stars';
import styles from './Article.module.css';

/** The one line between an article's title and its pages. */
export function ArticleByline({ article }: { article: Article }): ReactNode {
  return (
    <div className={styles.facts}>
      <div>
        <Chip>{article.file_type}</Chip>
        <Stars value={article.avg_rating} />
        <CardMeta icon={UserRound}>{article.author}</CardMeta>
      </div>
    </div>
  );
}

/** The description and the other details, which come after the pages. */
export function ArticleMetadata({ article }: { article: Article }): ReactNode {
  return (
    <div className={styles.facts}>
      <p>{article.file_description}</p>
      <div>
        <CardMeta icon={Tag}>
          {article.file_category} · {article.file_species}
        </CardMeta>
        <CardMeta icon={CalendarDays}>Updated {formatDate(article.last_updated_date)}</CardMeta>
      </div>
    </div>
  );
}
