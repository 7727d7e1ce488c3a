import { quizChangedCode, unansweredQuestionsMessage } from '@vetportal/contract/learning';
import type { Question, QuizResult } from '@vetportal/contract/learning';
import { AnsweredCounter, isAnswered, QuizQuestions } from '@vetportal/shared-ui/course';
import type { ChosenOptions } from '@vetportal/shared-ui/course';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useRefetchCourse } from '../course/api';
import type { LessonKey } from '../player/api';
import { LessonFrame } from '../player/LessonFrame';
import { useSubmitQuiz } from './api';
import { startDraft, updateDraft, type Draft } from './draft';
import { loadDraft, removeDraft, saveDraft, useDraftKey } from './draft-storage';
import styles from './Quiz.module.css';

/** A graded attempt, with the questions as they were asked, even if the quiz has since changed. */
export interface GradedAttempt {
  questions: Question[];
  chosen: ChosenOptions;
  result: QuizResult;
}

interface Props {
  lessonKey: LessonKey;
  /** The latest fetched questions, so they can change during the attempt. */
  questions: Question[];
  onGraded: (attempt: GradedAttempt) => void;
}

export function QuizAttempt({ lessonKey, questions, onGraded }: Props): ReactNode {
  const submit = useSubmitQuiz();
  const refetchCourse = useRefetchCourse();
  const draftKey = useDraftKey(lessonKey.lesson_id);
  const [storedDraft, setStoredDraft] = useState(
    () => loadDraft(draftKey) ?? startDraft(questions),
  );
  const draft = updateDraft(storedDraft, questions);
  const { revision, chosen, edits } = draft;
  // Tracked by revision, so that a question added after Submit is not flagged as unanswered.
  const [submittedRevision, setSubmittedRevision] = useState<number>();
  const submitAttempted = submittedRevision === revision;
  const firstUnansweredIndex = questions.findIndex((question) => !isAnswered(question, chosen));

  const questionsRef = useRef<HTMLDivElement>(null);
  useEffect(() => questionsRef.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    questionsRef.current?.querySelector('[data-change]')?.scrollIntoView({ block: 'start' });
  }, [revision]);

  function selectOptions(selection: ChosenOptions): void {
    const next = { ...draft, chosen: selection };
    setStoredDraft(next);
    saveDraft(draftKey, next);
  }

  function submitAnswers(): void {
    setSubmittedRevision(revision);
    if (firstUnansweredIndex >= 0) {
      const question = questionsRef.current?.querySelectorAll('fieldset')[firstUnansweredIndex];
      question?.scrollIntoView({ block: 'start' });
      question?.querySelector('input')?.focus({ preventScroll: true });
      return;
    }
    const data = questions.map(({ quiz_id: id }) => ({
      question_id: id,
      answer_id: chosen[id] ?? [],
    }));
    submit.mutateAsync({ body: { ...lessonKey, revision, data } }).then(
      (result) => {
        removeDraft(draftKey);
        onGraded({ questions, chosen, result });
      },
      ({ status }: { status?: number }) => status === 404 && refetchCourse(),
    );
  }

  // Hide the "quiz changed" error once the new questions are shown: `EditsNotice` says more.
  const isErrorStale =
    submit.error?.code === quizChangedCode && submit.variables?.body.revision !== revision;
  const failure = isErrorStale ? undefined : submit.error?.message;
  const errorMessage =
    submitAttempted && firstUnansweredIndex >= 0 ? unansweredQuestionsMessage : failure;
  return (
    <LessonFrame
      notice={
        errorMessage ? (
          <Notice tone="error">{errorMessage}</Notice>
        ) : (
          edits && <EditsNotice {...edits} />
        )
      }
      footer={
        <>
          <AnsweredCounter questions={questions} chosen={chosen} />
          <Button type="primary" size="large" loading={submit.isPending} onClick={submitAnswers}>
            Submit the quiz
          </Button>
        </>
      }
    >
      <div ref={questionsRef} className={styles.questions} tabIndex={-1}>
        <QuizQuestions
          questions={questions}
          chosen={chosen}
          changes={edits?.changes}
          highlightUnanswered={submitAttempted}
          onChange={submit.isPending ? undefined : selectOptions}
        />
      </div>
    </LessonFrame>
  );
}

function EditsNotice({ changes, removed }: NonNullable<Draft['edits']>): ReactNode {
  const markedCount = Object.values(changes).filter(Boolean).length;
  return (
    <div role="alert">
      <Notice tone="warning">
        This quiz has changed since you began.{' '}
        {removed > 0 && `${pluralize(removed, 'question was', 'questions were')} removed. `}
        {markedCount > 0
          ? `Check the ${markedCount === 1 ? 'marked question' : `${markedCount} marked questions`}, then submit.`
          : 'Your answers are kept. Check them, then submit.'}
      </Notice>
    </div>
  );
}
