import type { ActivityKind } from '@vetportal/contract/certificates';
import {
  summariseCourseEvaluations,
  summariseWebinarEvaluations,
} from '@vetportal/contract/evaluations';
import { useAnswer } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { Pager, useList } from '../../primitives/list';
import { Answered, Panel } from '../../primitives/page';
import { EvaluationSummaryView } from './EvaluationSummaryView';

/** Loads the summary of a course's or webinar's evaluations, and pages through the comments. */
export function EvaluationsPanel({ kind, id }: { kind: ActivityKind; id: number }): ReactNode {
  const { page, setPage } = useList();
  const query = useAnswer(
    kind === 'course' ? summariseCourseEvaluations : summariseWebinarEvaluations,
    kind === 'course'
      ? { query: { page }, body: { course_id: id } }
      : { query: { page }, body: { webinar_id: id } },
    { keepPrevious: true },
  );
  return (
    <Panel title="Evaluations">
      <Answered query={query}>
        {(summary) => (
          <>
            <EvaluationSummaryView summary={summary} kind={kind} />
            <Pager
              label="Pages of comments"
              page={page}
              count={summary.comment_count}
              onChange={setPage}
            />
          </>
        )}
      </Answered>
    </Panel>
  );
}
