import { CircleCheck, CircleX } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Chip } from '../../primitives/page';
import styles from './QuizQuestions.module.css';

/** The question fields that the view needs. The vet's and the admin's responses both have them. */
interface DisplayedQuestion {
  quiz_id: number;
  question: string;
  single_select: boolean;
  sas_ques_image_path: string | null;
  quiz_options: {
    quiz_details_id: number;
    answer_option: string;
    sas_ans_image_path: string | null;
  }[];
}

/** The ids of the chosen options, by the id of their question. */
export type ChosenOptions = Partial<Record<number, number[]>>;

/** An option that has since been deleted does not count as an answer. */
export function isAnswered(question: DisplayedQuestion, chosen: ChosenOptions): boolean {
  return question.quiz_options.some((option) =>
    chosen[question.quiz_id]?.includes(option.quiz_details_id),
  );
}

interface AnswersProps {
  questions: DisplayedQuestion[];
  chosen: ChosenOptions;
}

export function AnsweredCounter({ questions, chosen }: AnswersProps): ReactNode {
  const answered = questions.filter((question) => isAnswered(question, chosen)).length;
  return (
    <p className={styles.counter} role="status">
      Questions answered - {answered}/{questions.length}
    </p>
  );
}

export type QuestionChanges = Partial<Record<number, 'new' | 'changed'>>;

interface Props extends AnswersProps {
  /** Without it the questions are read-only. */
  onChange?: (chosen: ChosenOptions) => void;
  /** Once graded: these questions are marked red, and the others green. */
  wrongIds?: number[];
  /** Once passed: shows each question's explanation. */
  review?: { quiz_id: number; explanation: string }[];
  /** Highlights the questions that have no answer yet. */
  highlightUnanswered?: boolean;
  /** The questions that were edited during the attempt, by id. */
  changes?: QuestionChanges;
}

type Mark = 'right' | 'wrong' | 'unanswered';

export function QuizQuestions(props: Props): ReactNode {
  const { questions, chosen, onChange, wrongIds, review, highlightUnanswered, changes } = props;
  function getMark(question: DisplayedQuestion): Mark | undefined {
    if (wrongIds) return wrongIds.includes(question.quiz_id) ? 'wrong' : 'right';
    return highlightUnanswered && !isAnswered(question, chosen) ? 'unanswered' : undefined;
  }
  return (
    <div className={styles.questions}>
      {questions.map((question, index) => (
        <Question
          key={question.quiz_id}
          question={question}
          positionLabel={`Question ${index + 1} of ${questions.length}`}
          mark={getMark(question)}
          explanation={review?.find(({ quiz_id }) => quiz_id === question.quiz_id)?.explanation}
          change={changes?.[question.quiz_id]}
          chosen={chosen[question.quiz_id] ?? []}
          onChange={onChange && ((ids) => onChange({ ...chosen, [question.quiz_id]: ids }))}
        />
      ))}
    </div>
  );
}

const markLabels: Record<Mark, ReactNode> = {
  right: (
    <>
      <CircleCheck size={16} /> Correct
    </>
  ),
  wrong: (
    <>
      <CircleX size={16} /> Incorrect
    </>
  ),
  unanswered: 'Not answered',
};

/** A clinical case is hard to read in bold. */
const isLong = (text: string): boolean => text.length > 160 || text.includes('\n');

interface QuestionProps {
  question: DisplayedQuestion;
  positionLabel: string;
  mark?: Mark;
  explanation?: string;
  change?: QuestionChanges[number];
  chosen: number[];
  onChange?: (chosen: number[]) => void;
}

function Question(props: QuestionProps): ReactNode {
  const { question, positionLabel, mark, explanation, change, chosen, onChange } = props;
  const id = useId();
  const single = question.single_select;
  function toggle(option: number): void {
    if (single) onChange?.([option]);
    else if (chosen.includes(option)) onChange?.(chosen.filter((other) => other !== option));
    else onChange?.([...chosen, option]);
  }
  return (
    <fieldset
      className={styles.question}
      data-mark={mark}
      data-change={change}
      disabled={!onChange}
      aria-labelledby={`${id}-text`}
      aria-describedby={`${id}-place ${id}-hint`}
    >
      <p id={`${id}-place`} className={styles.position}>
        <span>
          {positionLabel}{' '}
          {change && <Chip tone="warning">{change === 'new' ? 'New' : 'Changed'}</Chip>}
        </span>{' '}
        {mark && <strong>{markLabels[mark]}</strong>}
      </p>
      <p id={`${id}-text`} className={styles.text} data-long={isLong(question.question)}>
        {question.question}
      </p>
      {question.sas_ques_image_path && (
        <img src={question.sas_ques_image_path} alt="What the question asks about" />
      )}
      <p id={`${id}-hint`} className={styles.hint}>
        {single ? 'Choose one answer' : 'Choose all that apply'}
      </p>
      {question.quiz_options.map((option) => (
        <label key={option.quiz_details_id} className={styles.option}>
          <input
            type={single ? 'radio' : 'checkbox'}
            name={id}
            checked={chosen.includes(option.quiz_details_id)}
            onChange={() => {
              toggle(option.quiz_details_id);
            }}
          />
          {option.answer_option}
          {option.sas_ans_image_path && <img src={option.sas_ans_image_path} alt="" />}
        </label>
      ))}
      {explanation && (
        <p className={styles.explanation}>
          <strong>Explanation</strong> {explanation}
        </p>
      )}
    </fieldset>
  );
}
