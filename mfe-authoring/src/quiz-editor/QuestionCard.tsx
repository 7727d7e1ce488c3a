import { Button } from '@vetportal/shared-ui/button';
import { Circle, CircleCheck, Pencil, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './QuizEditor.module.css';

interface Props {
  number: number;
  /** Each button is rendered only if its handler is given. */
  onEdit?: () => void;
  onDelete?: () => void;
  disabled?: boolean;
  children: ReactNode;
}

/** The frame of one question, whether it is shown or being edited. */
export function QuestionCard({ number, onEdit, onDelete, disabled, children }: Props): ReactNode {
  return (
    <div role="group" aria-label={`Question ${number}`} className={styles.card}>
      <div className={styles.heading}>
        <h3>Question {number}</h3>
        {onEdit && (
          <Button
            type="text"
            icon={<Pencil size={18} />}
            aria-label={`Edit question ${number}`}
            title="Edit"
            disabled={disabled}
            onClick={onEdit}
          />
        )}
        {onDelete && (
          <Button
            type="text"
            icon={<Trash2 size={18} />}
            aria-label={`Delete question ${number}`}
            title="Delete"
            disabled={disabled}
            onClick={onDelete}
          />
        )}
      </div>
      {children}
    </div>
  );
}

interface DisplayedOption {
  answer_option: string;
  correct_option: boolean;
  sas_ans_image_path?: string | null;
}

interface TextProps<Option> {
  question: {
    question: string;
    explanation: string;
    sas_ques_image_path?: string | null;
    quiz_options: Option[];
  };
  /** Returns undefined for an option that cannot be deleted. */
  getDeleteHandler?: (option: Option) => (() => void) | undefined;
}

/** A read-only question, with its correct options marked. */
export function QuestionText<Option extends DisplayedOption>(props: TextProps<Option>): ReactNode {
  const { question, getDeleteHandler } = props;
  return (
    <>
      <p className={styles.question}>{question.question}</p>
      {question.sas_ques_image_path && <img src={question.sas_ques_image_path} alt="" />}
      <ul className={styles.answers}>
        {question.quiz_options.map((option, index) => {
          const onDelete = getDeleteHandler?.(option);
          return (
            <li key={index} data-correct={option.correct_option}>
              {option.correct_option ? (
                <CircleCheck size={18} role="img" aria-label="Correct" />
              ) : (
                <Circle size={18} />
              )}
              <span>{option.answer_option}</span>
              {option.sas_ans_image_path && <img src={option.sas_ans_image_path} alt="" />}
              {onDelete && (
                <Button
                  type="text"
                  size="small"
                  icon={<X size={16} />}
                  aria-label={`Delete option ${option.answer_option}`}
                  title="Delete option"
                  onClick={onDelete}
                />
              )}
            </li>
          );
        })}
      </ul>
      {question.explanation && (
        <p className={styles.explanation}>
          <strong>Explanation</strong> {question.explanation}
        </p>
      )}
    </>
  );
}
