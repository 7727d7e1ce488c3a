import { Button } from '@vetportal/shared-ui/button';
import { QuizQuestions } from '@vetportal/shared-ui/course';
import { PartyPopper, RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { CertificateLink } from '../player/NextLessonButton';
import { LessonFrame } from '../player/LessonFrame';
import styles from './Quiz.module.css';
import type { GradedAttempt } from './QuizAttempt';

interface Props extends GradedAttempt {
  passMark: number;
  /** Whether any of the vet's attempts has passed. */
  hasPassed: boolean;
  attemptsLeftText?: string;
  nextButton: ReactNode;
  /** Undefined while the vet has no attempt left. */
  onRetry?: () => void;
}

function getFailureAdvice({ result, passMark, hasPassed, onRetry }: Props): string {
  if (hasPassed) return 'Your earlier pass still counts.';
  const need = `You need ${passMark}% to pass.`;
  if (result.question_id.length === 0)
    return `${need} This course does not show which answers were wrong.`;
  return onRetry ? `${need} See what you missed, then try again.` : need;
}

export function QuizOutcome(props: Props): ReactNode {
  const { questions, chosen, result, attemptsLeftText, nextButton, onRetry } = props;
  const { passed, grade, question_id: wrongIds, review } = result;
  const resultRef = useRef<HTMLElement>(null);
  useEffect(() => resultRef.current?.focus(), []);

  const retryButton = (
    <Button type="primary" size="large" icon={<RotateCcw size={18} />} onClick={onRetry}>
      Retry
    </Button>
  );
  const afterPass =
    result.course_completion === 100
      ? { advice: 'Course is completed', footer: <CertificateLink /> }
      : { advice: 'Finish the remaining lessons to complete the course.', footer: nextButton };
  const { advice, footer } = passed
    ? afterPass
    : { advice: getFailureAdvice(props), footer: onRetry ? retryButton : nextButton };

  return (
    <LessonFrame footer={footer}>
      <section ref={resultRef} className={styles.card} data-passed={passed} tabIndex={-1}>
        <span className={styles.emblem}>
          {passed ? <PartyPopper size={30} /> : <RotateCcw size={30} />}
        </span>
        <h3>{passed ? 'You passed' : 'Not passed this time'}</h3>
        <p>
          <strong className={styles.score}>{grade.toFixed(2)}%</strong>{' '}
          {Math.round((grade * questions.length) / 100)} of {questions.length} correct
        </p>
        <p className={styles.advice}>{advice}</p>
        {!passed && attemptsLeftText && <p>{attemptsLeftText}</p>}
      </section>
      {(passed || wrongIds.length > 0) && (
        <div className={styles.questions}>
          <QuizQuestions
            questions={review ?? questions}
            chosen={chosen}
            wrongIds={wrongIds}
            review={review}
          />
        </div>
      )}
    </LessonFrame>
  );
}
