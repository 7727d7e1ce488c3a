import type { CourseRules } from '@vetportal/contract/course-rules';
import type { Lesson } from '@vetportal/contract/learning';
import { limitsAttempts } from '@vetportal/contract/quiz-attempts';
import { Button } from '@vetportal/shared-ui/button';
import { pluralize } from '@vetportal/shared-ui/format';
import { Chip, LoadFailure, Notice } from '@vetportal/shared-ui/page';
import { Check, ListChecks } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { LessonKey } from '../player/api';
import { LessonFrame } from '../player/LessonFrame';
import { useGrades, useQuestions } from './api';
import { describeAttemptsLeft, describeQuizRules } from './attempts';
import { loadDraft, useDraftKey } from './draft-storage';
import styles from './Quiz.module.css';
import { QuizAttempt, type GradedAttempt } from './QuizAttempt';
import { QuizOutcome } from './QuizOutcome';
import { QuizReview } from './QuizReview';

interface Props {
  lesson: Lesson;
  lessonKey: LessonKey;
  rules: CourseRules;
  nextButton: ReactNode;
  /** Called when an attempt starts or ends. */
  onAttempting: (attempting: boolean) => void;
}

type Step = 'introduction' | 'already submitted' | 'reloading' | 'answering' | GradedAttempt;

export function QuizPlayer({
  lesson,
  lessonKey,
  rules,
  nextButton,
  onAttempting,
}: Props): ReactNode {
  const quiz = useQuestions(lesson.course_level2_id);
  const isLimited = limitsAttempts(rules);
  const grades = useGrades(isLimited ? lessonKey.course_id : null);
  const grade = grades.data?.attempted.find(
    ({ lesson_name }) => lesson_name.course_level2_id === lesson.course_level2_id,
  );
  const canAttempt = grade?.attempts_left !== 0;
  const attemptsLeftText = describeAttemptsLeft(grade);
  const passed = lesson.completion_status;
  const draftKey = useDraftKey(lesson.course_level2_id);
  const [step, setStep] = useState<Step>(() =>
    loadDraft(draftKey) ? 'answering' : 'introduction',
  );
  const start = () => setStep('answering');
  // Refetch first: a new attempt has a draw of its own, and the quiz may have been edited.
  function retry(): void {
    setStep('reloading');
    void quiz.refetch().then(({ isError }) => setStep(isError ? 'introduction' : 'answering'));
  }

  const attempting = step === 'answering' && quiz.data !== undefined;
  useEffect(() => {
    onAttempting(attempting);
    return () => onAttempting(false);
  }, [attempting, onAttempting]);

  if (typeof step === 'object') {
    return (
      <QuizOutcome
        {...step}
        passMark={rules.pass_mark}
        hasPassed={passed}
        attemptsLeftText={attemptsLeftText}
        nextButton={nextButton}
        onRetry={canAttempt ? retry : undefined}
      />
    );
  }
  if (step === 'answering' && quiz.data) {
    const blocker = canAttempt ? undefined : (attemptsLeftText ?? 'You have passed this quiz.');
    return (
      <QuizAttempt
        lessonKey={lessonKey}
        latestQuestions={quiz.data}
        blocker={blocker}
        onGraded={setStep}
        onAlreadySubmitted={() => setStep('already submitted')}
      />
    );
  }
  if (quiz.isError || quiz.data?.length === 0) {
    return (
      <LessonFrame footer={nextButton}>
        <LoadFailure query={quiz} />
      </LessonFrame>
    );
  }
  if (step === 'reloading' || step === 'answering') {
    return (
      <LessonFrame footer={null}>
        <div role="status" aria-label="Loading" data-loading />
      </LessonFrame>
    );
  }

  // Cached questions may be the draw of an earlier attempt.
  const isReady = quiz.isFetchedAfterMount && !grades.isLoading;
  const startButton = canAttempt && (
    <Button
      type={passed ? 'default' : 'primary'}
      size="large"
      loading={!isReady}
      disabled={!isReady}
      onClick={isLimited ? retry : start}
    >
      Start Quiz
    </Button>
  );
  const notice = step === 'already submitted' && (
    <div role="alert">
      <Notice tone="warning">
        That attempt was already submitted, in another tab or just before the connection failed.
        {grade && ` Your best grade is ${grade.grade.toFixed(2)}%.`}
      </Notice>
    </div>
  );
  return (
    <LessonFrame notice={notice} footer={passed || !canAttempt ? nextButton : startButton}>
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
        {(canAttempt || !passed) && <p>{describeQuizRules(rules)}</p>}
        {attemptsLeftText && <p className={styles.advice}>{attemptsLeftText}</p>}
        {passed && startButton}
      </section>
      {passed && <QuizReview lessonId={lesson.course_level2_id} />}
    </LessonFrame>
  );
}
