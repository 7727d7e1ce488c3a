import { passMark, type Lesson } from '@vetportal/contract/learning';
import { counted } from '@vetportal/shared-ui/format';
import { Chip, LoadFailure } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { Check, ListChecks } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useCatchUp } from '../course/api';
import type { LessonPlace } from '../player/api';
import { Stage } from '../player/Stage';
import { useQuestions } from './api';
import styles from './Quiz.module.css';
import { QuizAttempt, type GradedAttempt } from './QuizAttempt';
import { QuizOutcome } from './QuizOutcome';

interface Props {
  lesson: Lesson;
  place: LessonPlace;
  /** Leads on to the next lesson. */
  onward: ReactNode;
  /** Says whether leaving now would lose an attempt. */
  onAttempting: (attempting: boolean) => void;
}

export function QuizPlayer({ lesson, place, onward, onAttempting }: Props): ReactNode {
  const quiz = useQuestions(lesson.course_level2_id);
  const catchUp = useCatchUp();
  const [step, setStep] = useState<'introduction' | 'answering' | GradedAttempt>('introduction');
  const start = () => setStep('answering');

  useEffect(() => {
    onAttempting(step === 'answering');
    return () => onAttempting(false);
  }, [step, onAttempting]);

  if (typeof step === 'object') return <QuizOutcome {...step} onward={onward} onRetry={start} />;
  if (step === 'answering' && quiz.data) {
    return (
      <QuizAttempt
        place={place}
        questions={quiz.data}
        onOutdated={() => {
          void quiz.refetch();
          catchUp();
        }}
        onGraded={setStep}
      />
    );
  }
  if (quiz.data ? quiz.data.length === 0 : quiz.isError) {
    return (
      <Stage bar={onward}>
        <LoadFailure query={quiz} />
      </Stage>
    );
  }

  const passed = lesson.completion_status;
  const startButton = (
    <Button
      type={passed ? 'default' : 'primary'}
      size="large"
      loading={!quiz.data}
      disabled={!quiz.data}
      onClick={start}
    >
      Start Quiz
    </Button>
  );
  return (
    <Stage bar={passed ? onward : startButton}>
      <section className={styles.card}>
        <span className={styles.emblem}>
          <ListChecks size={30} />
        </span>
        <h3>{counted(quiz.data?.length ?? lesson.quiz_count, 'question')}</h3>
        {passed && (
          <Chip tone="success">
            <Check size={14} /> You have passed this quiz
          </Chip>
        )}
        <p>
          Score {passMark}% or above to pass. There is no time limit, and you can try as often as
          you like: your best attempt counts.
        </p>
        {passed && startButton}
      </section>
    </Stage>
  );
}
