import { quizChangedCode, unansweredQuestionsMessage } from '@vetportal/contract/learning';
import type { Question, QuizResult } from '@vetportal/contract/learning';
import { attemptsUsedCode } from '@vetportal/contract/quiz-attempts';
import { Button } from '@vetportal/shared-ui/button';
import { AnsweredCounter, isAnswered, QuizQuestions } from '@vetportal/shared-ui/course';
import type { ChosenOptions } from '@vetportal/shared-ui/course';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useRefetchCourse } from '../course/api';
import type { LessonKey } from '../player/api';
import { LessonFrame } from '../player/LessonFrame';
import { useSubmitQuiz } from './api';
import { getDraftVersion, isSubmitted, startDraft, updateDraft, type Draft } from './draft';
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
  latestQuestions: Question[];
  /** Why the vet may not submit, as when they have used their last attempt on another device. */
  blocker?: string;
  onGraded: (attempt: GradedAttempt) => void;
  /** Called if the attempt turns out to have been graded, in another tab or before a reload. */
  onAlreadySubmitted: () => void;
}

export function QuizAttempt(props: Props): ReactNode {
  const { lessonKey, latestQuestions, blocker, onGraded, onAlreadySubmitted } = props;
  // Kept until the server answers. If its response is lost, a refetch brings the next attempt's
  // questions, but only the same request again gets the result without using another attempt.
  const [sentQuestions, setSentQuestions] = useState<Question[]>();
  const questions = sentQuestions ?? latestQuestions;
  const submit = useSubmitQuiz();
  const refetchCourse = useRefetchCourse();
  const draftKey = useDraftKey(lessonKey.lesson_id);
  const [storedDraft, setStoredDraft] = useState(
    () => loadDraft(draftKey) ?? startDraft(questions),
  );
  const draft = updateDraft(storedDraft, questions);
  const { revision, chosen, edits } = draft;
  const version = getDraftVersion(draft);
  // Tracked by version, so that a question added after Submit is not flagged as unanswered.
  const [submittedVersion, setSubmittedVersion] = useState<string>();
  const submitAttempted = submittedVersion === version;
  const firstUnansweredIndex = questions.findIndex((question) => !isAnswered(question, chosen));

  const questionsRef = useRef<HTMLDivElement>(null);
  useEffect(() => questionsRef.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    questionsRef.current?.querySelector('[data-change]')?.scrollIntoView({ block: 'start' });
  }, [version]);

  const isOver = isSubmitted(storedDraft, questions);
  useEffect(() => {
    if (!isOver) return;
    // Another tab may have saved a draft of the next attempt.
    const saved = loadDraft(draftKey);
    if (saved && isSubmitted(saved, questions)) removeDraft(draftKey);
    onAlreadySubmitted();
  }, [isOver, draftKey, questions, onAlreadySubmitted]);

  function selectOptions(selection: ChosenOptions): void {
    const next = { ...draft, chosen: selection };
    setStoredDraft(next);
    saveDraft(draftKey, next);
  }

  function submitAnswers(): void {
    setSubmittedVersion(version);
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
    setSentQuestions(questions);
    submit
      .mutateAsync({ body: { ...lessonKey, revision, attempt: questions[0]?.attempt, data } })
      .then(
        (result) => {
          removeDraft(draftKey);
          onGraded({ questions, chosen, result });
        },
        ({ status = 0 }: { status?: number }) => {
          if (status >= 400 && status < 500) setSentQuestions(undefined);
          if (status === 403 || status === 404) refetchCourse();
        },
      );
  }

  // Hide the "quiz changed" error once the new questions are shown: `EditsNotice` says more.
  const isErrorStale = submit.error?.code === quizChangedCode && !submitAttempted;
  // `blocker` says more than this error does, and goes when an attempt opens.
  const isBlockedError = submit.error?.code === attemptsUsedCode;
  const failure = isErrorStale || isBlockedError ? undefined : submit.error?.message;
  // A vet's own last attempt sets `blocker` before its result has arrived.
  const shownBlocker = sentQuestions ? undefined : blocker;
  const errorMessage =
    shownBlocker ??
    (submitAttempted && firstUnansweredIndex >= 0 ? unansweredQuestionsMessage : failure);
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
          <Button
            type="primary"
            size="large"
            loading={submit.isPending}
            disabled={Boolean(shownBlocker)}
            onClick={submitAnswers}
          >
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
