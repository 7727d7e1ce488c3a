import type { ActivityKind } from '@vetportal/contract/certificates';
import { describeHeldBackEvaluations, scoreLabels } from '@vetportal/contract/evaluation-questions';
import type { EvaluationSummary, RatingSummary } from '@vetportal/contract/evaluations';
import { pluralize } from '@vetportal/contract/pluralize';
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../primitives/page';
import styles from './EvaluationSummary.module.css';

interface Props {
  summary: EvaluationSummary;
  kind: ActivityKind;
}

/** The averages, distributions and comments of a summary. Its headings are `h3`. */
export function EvaluationSummaryView({ summary, kind }: Props): ReactNode {
  const { responses, comments, comment_count: commentCount } = summary;
  const heldBackNote = describeHeldBackEvaluations(summary, kind);
  if (responses === 0) {
    return (
      <EmptyState
        compact
        icon={ClipboardList}
        title="No evaluations to show yet"
        hint={heldBackNote || undefined}
      />
    );
  }
  return (
    <div className={styles.summary}>
      <p className={styles.note}>
        <strong>{pluralize(responses, 'response')}.</strong> {heldBackNote}
      </p>
      <Ratings title="Content" ratings={summary.questions} />
      <Ratings title="Speakers" ratings={summary.speakers} />
      {commentCount > 0 && (
        <section>
          <h3>Comments</h3>
          {comments.length < commentCount && (
            <p className={styles.note}>
              {comments.length} of {pluralize(commentCount, 'comment')}
            </p>
          )}
          <ul className={styles.comments}>
            {comments.map((comment, index) => (
              <li key={index} dir="auto">
                {comment}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

function Ratings({ title, ratings }: { title: string; ratings: RatingSummary[] }): ReactNode {
  if (ratings.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <div className={styles.ratings}>
        {ratings.map((rating) => (
          <Distribution key={rating.label} {...rating} />
        ))}
      </div>
    </section>
  );
}

function Distribution({ label, count, average, distribution }: RatingSummary): ReactNode {
  const rows = scoreLabels.map((meaning, index) => ({ meaning, votes: distribution[index] ?? 0 }));
  return (
    <div className={styles.rating}>
      <h4>{label}</h4>
      <p className={styles.note}>
        <strong className={styles.average}>{average.toFixed(2)}</strong> of {scoreLabels.length},
        from {pluralize(count, 'rating')}
      </p>
      <dl>
        {rows.toReversed().map(({ meaning, votes }) => (
          <div key={meaning}>
            <dt>{meaning}</dt>
            <dd>
              <span className={styles.bar}>
                <span style={{ width: `${(100 * votes) / count}%` }} />
              </span>
              {votes}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
