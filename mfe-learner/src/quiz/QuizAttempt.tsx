import { quizChanged, unansweredQuestions } from '@vetportal/contract/learning';
import type { Question, QuizResult } from '@vetportal/contract/learning';
import { AnsweredCounter, isAnswered, QuizQuestions } from '@vetportal/shared-ui/course';
import type { ChosenOptions } from '@vetportal/shared-ui/course';
import { counted } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useCatchUp } from '../course/api';
import type { LessonPlace } from '../player/api';
import { Stage } from '../player/Stage';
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
  place: LessonPlace;
  /** The latest fetched questions, so they can change during the attempt. */
  questions: Question[];
  onGraded: (attempt: GradedAttempt) => void;
}

export function QuizAttempt({ place, questions, onGraded }: Props): ReactNode {
  const submit = useSubmitQuiz();
  const catchUp = useCatchUp();
  const draftKey = useDraftKey(place.lesson_id);
  const [lastTicked, setLastTicked] = useState(() => loadDraft(draftKey) ?? startDraft(questions));
  const draft = updateDraft(lastTicked, questions);
  const { revision, chosen, edits } = draft;
  // Tracked by revision, so that a question added after Submit is not flagged as unanswered.
  const [pressedAt, setPressedAt] = useState<number>();
  const pressed = pressedAt === revision;
  const firstGap = questions.findIndex((question) => !isAnswered(question, chosen));

  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => sheet.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    sheet.current?.querySelector('[data-change]')?.scrollIntoView({ block: 'start' });
  }, [revision]);

  function tick(ticks: ChosenOptions): void {
    const next = { ...draft, chosen: ticks };
    setLastTicked(next);
    saveDraft(draftKey, next);
  }

  function send(): void {
    setPressedAt(revision);
    if (firstGap >= 0) {
      const question = sheet.current?.querySelectorAll('fieldset')[firstGap];
      question?.scrollIntoView({ block: 'start' });
      question?.querySelector('input')?.focus({ preventScroll: true });
      return;
    }
    const data = questions.map(({ quiz_id: id }) => ({
      question_id: id,
      answer_id: chosen[id] ?? [],
    }));
    submit.mutateAsync({ body: { ...place, revision, data } }).then(
      (result) => {
        removeDraft(draftKey);
        onGraded({ questions, chosen, result });
      },
      ({ status }: { status?: number }) => status === 404 && catchUp(),
    );
  }

  // Hide the "quiz changed" error once the new questions are shown: `EditsNotice` says more.
  const isOvertaken =
    submit.error?.code === quizChanged && submit.variables?.body.revision !== revision;
  const failure = isOvertaken ? undefined : submit.error?.message;
  const problem = pressed && firstGap >= 0 ? unansweredQuestions : failure;
  return (
    <Stage
      notice={
        problem ? <Notice tone="error">{problem}</Notice> : edits && <EditsNotice {...edits} />
      }
      bar={
        <>
          <AnsweredCounter questions={questions} chosen={chosen} />
          <Button type="primary" size="large" loading={submit.isPending} onClick={send}>
            Submit the quiz
          </Button>
        </>
      }
    >
      <div ref={sheet} className={styles.questions} tabIndex={-1}>
        <QuizQuestions
          questions={questions}
          chosen={chosen}
          changes={edits?.changes}
          showGaps={pressed}
          onChange={submit.isPending ? undefined : tick}
        />
      </div>
    </Stage>
  );
}

function EditsNotice({ changes, removed }: NonNullable<Draft['edits']>): ReactNode {
  const marked = Object.values(changes).filter(Boolean).length;
  return (
    <div role="alert">
      <Notice tone="warning">
        This quiz has changed since you began.{' '}
        {removed > 0 && `${counted(removed, 'question was', 'questions were')} removed. `}
        {marked > 0
          ? `Check the ${marked === 1 ? 'marked question' : `${marked} marked questions`}, then submit.`
          : 'Your answers are kept. Check them, then submit.'}
      </Notice>
    </div>
  );
}
