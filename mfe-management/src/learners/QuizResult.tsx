import {
  learnerStatusLabels,
  type Learner,
  type LearnerQuizResult,
} from '@vetportal/contract/learners';
import { grantAttempt } from '@vetportal/contract/quiz-attempts';
import { useAction } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatDateTime, pluralize } from '@vetportal/shared-ui/format';
import { Chip } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import styles from './Learners.module.css';

interface Props {
  quiz: LearnerQuizResult;
  vet: Pick<Learner, 'user_id' | 'full_name' | 'email'>;
}

export function QuizResult({ quiz, vet }: Props): ReactNode {
  const { name, grade, passed, attempts, next_attempt_at: nextAt } = quiz;
  const [isGranting, setIsGranting] = useState(false);
  const grant = useAction(grantAttempt, withServerMessage);
  const body = { user_id: vet.user_id, course_level2_id: quiz.lesson_id };
  return (
    <li>
      <b>{grade}%</b> {name}
      <small>
        {passed ? 'Passed' : 'Not passed'} · {pluralize(attempts, 'attempt')}
      </small>
      {quiz.can_grant && nextAt && <small>More from {formatDateTime(nextAt)}</small>}
      {quiz.can_grant && (
        <div className={styles.actions}>
          <Chip tone="error">{learnerStatusLabels.out_of_attempts}</Chip>
          <Button size="small" onClick={() => setIsGranting(true)}>
            Grant attempt
          </Button>
        </div>
      )}
      {isGranting && (
        <Confirm
          question="Do you want to grant another attempt?"
          revision={quiz.revision}
          onYes={(revision) => grant.mutateAsync({ body: { ...body, revision } })}
          onClose={() => setIsGranting(false)}
        >
          <p>
            <strong>{vet.full_name}</strong> ({vet.email}) gets one more attempt at {name}, and is
            told by mail.
          </p>
        </Confirm>
      )}
    </li>
  );
}
