import type { ArticleSummary, Passage } from '@vetportal/contract/library';
import { When } from '@vetportal/module-kit/prerender';
import { FileText, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '../../primitives/format/dates';
import { pluralize } from '../../primitives/format/text';
import { Card, CardMeta } from '../../primitives/list/Card';
import { PassageText } from '../../primitives/list/PassageText';
import { Stars } from '../rating/Stars';
import styles from './ArticleCard.module.css';

interface Props {
  article: ArticleSummary & { passage?: Passage | null };
  /** Overrides the link, which by default opens the article. */
  to?: string;
  headingLevel?: 2 | 3;
  /** A control beside the title: a bookmark, or a menu. */
  corner?: ReactNode;
  /** Further lines of detail. */
  children?: ReactNode;
}

export function ArticleCard({ article, to, headingLevel, corner, children }: Props): ReactNode {
  const { passage } = article;
  const pageQuery = passage && passage.page > 1 ? `?page=${passage.page}` : '';
  return (
    <Card
      title={article.file_title}
      to={to ?? `/article/${article.learning_content_id}${pageQuery}`}
      headingLevel={headingLevel}
      corner={corner}
      eyebrow={
        <span className={styles.kind}>
          <FileText size={14} /> {article.file_type} · {article.file_species}
        </span>
      }
      footer={
        <>
          <Stars value={article.avg_rating} />
          {/* The HTML has the date in the portal's country, which the device's may differ from. */}
          <time suppressHydrationWarning className={styles.date} dateTime={article.created_date}>
            <When value={article.page_count}>{(count) => `${pluralize(count, 'page')} · `}</When>
            {formatDate(article.created_date)}
          </time>
        </>
      }
    >
      <p className={styles.description}>{article.file_description}</p>
      <CardMeta icon={UserRound}>{article.author}</CardMeta>
      {children}
      {passage && (
        <blockquote className={styles.passage}>
          <small>Found on page {passage.page}</small>
          <PassageText parts={passage.parts} />
        </blockquote>
      )}
    </Card>
  );
}
