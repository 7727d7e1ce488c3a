import { unansweredQuestions, type Question, type QuizResult } from '@vetportal/contract/learning';
import { AnsweredCounter, isAnswered, QuizQuestions } from '@vetportal/shared-ui/curriculum';
import type { ChosenOptions } from '@vetportal/shared-ui/curriculum';
import { Notice } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { LessonPlace } from '../player/api';
import { Stage } from '../player/Stage';
import { useSubmitQuiz } from './api';
import styles from './Quiz.module.css';

/** An attempt with the questions as they were asked, whatever has been edited since. */
export interface GradedAttempt {
  questions: Question[];
  chosen: ChosenOptions;
  result: QuizResult;
}

interface Props {
  place: LessonPlace;
  questions: Question[];
  /** The server would not grade these questions, so an admin must have edited them. */
  onOutdated: () => void;
  onGraded: (attempt: GradedAttempt) => void;
}

export function QuizAttempt({ place, questions, onOutdated, onGraded }: Props): ReactNode {
  const submit = useSubmitQuiz();
  const [chosen, setChosen] = useState<ChosenOptions>({});
  const [pressed, setPressed] = useState(false);
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => sheet.current?.focus({ preventScroll: true }), []);
  const firstGap = questions.findIndex((question) => !isAnswered(question, chosen));

  function send(): void {
    setPressed(true);
    if (firstGap >= 0) {
      const question = sheet.current?.querySelectorAll('fieldset')[firstGap];
      question?.scrollIntoView({ block: 'start' });
      question?.querySelector('input')?.focus({ preventScroll: true });
      return;
    }
    submit.mutate(
      { body: { ...place, data: questions.map((question) => answerTo(question, chosen)) } },
      {
        onSuccess: (result) => onGraded({ questions, chosen, result }),
        onError: ({ status }) => (status === 400 || status === 404) && onOutdated(),
      },
    );
  }

  const problem = pressed && firstGap >= 0 ? unansweredQuestions : submit.error?.message;
  return (
    <Stage
      notice={problem && <Notice tone="error">{problem}</Notice>}
      bar={
        <>
          <AnsweredCounter questions={questions} chosen={chosen} />
          <Button type="primary" size="large" loading={submit.isPending} onClick={send}>
            Submit the quiz
          </Button>
        </>
      }
    >
      <div ref={sheet} className={styles.sheet} tabIndex={-1}>
        <QuizQuestions
          questions={questions}
          chosen={chosen}
          showGaps={pressed}
          onChange={submit.isPending ? undefined : setChosen}
        />
      </div>
    </Stage>
  );
}

/** Only what is ticked on screen: an edit may have deleted an option, or made boxes into radios. */
function answerTo({ quiz_id, quiz_options, single_select }: Question, chosen: ChosenOptions) {
  const ticked = quiz_options
    .map((option) => option.quiz_details_id)
    .filter((id) => chosen[quiz_id]?.includes(id));
  return { question_id: quiz_id, answer_id: single_select ? ticked.slice(-1) : ticked };
}
