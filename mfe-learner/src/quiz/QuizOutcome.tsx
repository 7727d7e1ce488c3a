import { passMark } from '@vetportal/contract/learning';
import { QuizQuestions } from '@vetportal/shared-ui/course';
import { Button } from 'antd';
import { PartyPopper, RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { CertificateLink } from '../player/NextLessonButton';
import { LessonFrame } from '../player/LessonFrame';
import styles from './Quiz.module.css';
import type { GradedAttempt } from './QuizAttempt';

interface Props extends GradedAttempt {
  nextButton: ReactNode;
  onRetry: () => void;
}

export function QuizOutcome({ questions, chosen, result, nextButton, onRetry }: Props): ReactNode {
  const { passed, grade, question_id: wrongIds } = result;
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
    : {
        advice: `You need ${passMark}% to pass. See what you missed, then try again.`,
        footer: retryButton,
      };

  return (
    <LessonFrame footer={footer}>
      <section ref={resultRef} className={styles.card} data-passed={passed} tabIndex={-1}>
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
    </LessonFrame>
  );
}
