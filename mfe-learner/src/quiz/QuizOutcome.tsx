import { passMark } from '@vetportal/contract/learning';
import { QuizQuestions } from '@vetportal/shared-ui/course';
import { Button } from 'antd';
import { PartyPopper, RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { CertificateLink } from '../player/OnwardButton';
import { Stage } from '../player/Stage';
import styles from './Quiz.module.css';
import type { GradedAttempt } from './QuizAttempt';

interface Props extends GradedAttempt {
  onward: ReactNode;
  onRetry: () => void;
}

export function QuizOutcome({ questions, chosen, result, onward, onRetry }: Props): ReactNode {
  const { passed, grade, question_id: wrongIds } = result;
  const verdict = useRef<HTMLElement>(null);
  useEffect(() => verdict.current?.focus(), []);

  const retry = (
    <Button type="primary" size="large" icon={<RotateCcw size={18} />} onClick={onRetry}>
      Retry
    </Button>
  );
  const afterPass =
    result.course_completion === 100
      ? { advice: 'Course is completed', bar: <CertificateLink /> }
      : { advice: 'Finish the remaining lessons to complete the course.', bar: onward };
  const { advice, bar } = passed
    ? afterPass
    : { advice: `You need ${passMark}% to pass. See what you missed, then try again.`, bar: retry };

  return (
    <Stage bar={bar}>
      <section ref={verdict} className={styles.card} data-passed={passed} tabIndex={-1}>
        <span className={styles.emblem}>
          {passed ? <PartyPopper size={30} /> : <RotateCcw size={30} />}
        </span>
        <h3>{passed ? 'You passed' : 'Not passed this time'}</h3>
        <p>
          <strong className={styles.score}>{grade.toFixed(2)}%</strong>{' '}
          {questions.length - wrongIds.length} of {questions.length} correct
        </p>
        <p className={styles.advice}>{advice}</p>
      </section>
      <div className={styles.questions}>
        <QuizQuestions questions={questions} chosen={chosen} wrongIds={wrongIds} />
      </div>
    </Stage>
  );
}
