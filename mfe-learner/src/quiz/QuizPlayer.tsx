import { passMark, type Lesson } from '@vetportal/contract/learning';
import { pluralize } from '@vetportal/shared-ui/format';
import { Chip, LoadFailure } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { Check, ListChecks } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { LessonKey } from '../player/api';
import { LessonFrame } from '../player/LessonFrame';
import { useQuestions } from './api';
import { loadDraft, useDraftKey } from './draft-storage';
import styles from './Quiz.module.css';
import { QuizAttempt, type GradedAttempt } from './QuizAttempt';
import { QuizOutcome } from './QuizOutcome';

interface Props {
  lesson: Lesson;
  lessonKey: LessonKey;
  nextButton: ReactNode;
  /** Called when an attempt starts or ends. */
  onAttempting: (attempting: boolean) => void;
}

type Step = 'introduction' | 'reloading' | 'answering' | GradedAttempt;

export function QuizPlayer({ lesson, lessonKey, nextButton, onAttempting }: Props): ReactNode {
  const quiz = useQuestions(lesson.course_level2_id);
  const draftKey = useDraftKey(lesson.course_level2_id);
  const [step, setStep] = useState<Step>(() =>
    loadDraft(draftKey) ? 'answering' : 'introduction',
  );
  const start = () => setStep('answering');
  // Refetch first: the quiz may have been edited while the results were on screen.
  function retry(): void {
    setStep('reloading');
    void quiz.refetch().then(start);
  }

  const attempting = step === 'answering' && quiz.data !== undefined;
  useEffect(() => {
    onAttempting(attempting);
    return () => onAttempting(false);
  }, [attempting, onAttempting]);

  if (typeof step === 'object')
    return <QuizOutcome {...step} nextButton={nextButton} onRetry={retry} />;
  if (step === 'answering' && quiz.data) {
    return <QuizAttempt lessonKey={lessonKey} questions={quiz.data} onGraded={setStep} />;
  }
  if (quiz.data ? quiz.data.length === 0 : quiz.isError) {
    return (
      <LessonFrame footer={nextButton}>
        <LoadFailure query={quiz} />
      </LessonFrame>
    );
  }
  if (step !== 'introduction') {
    return (
      <LessonFrame footer={null}>
        <div role="status" aria-label="Loading" data-loading />
      </LessonFrame>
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
    <LessonFrame footer={passed ? nextButton : startButton}>
      <section className={styles.card}>
        <span className={styles.emblem}>
          <ListChecks size={30} />
        </span>
        <h3>{pluralize(quiz.data?.length ?? lesson.quiz_count, 'question')}</h3>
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
    </LessonFrame>
  );
}
