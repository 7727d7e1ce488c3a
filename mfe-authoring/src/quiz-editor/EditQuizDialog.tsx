import type { AuthoredLesson, AuthoredQuestion } from '@vetportal/contract/authoring-curriculum';
import { maxOptions, maxQuestions, minOptions } from '@vetportal/contract/authoring-quiz';
import { Confirm, Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Button } from 'antd';
import { Pencil, Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useAddQuestions, useDeleteOption, useDeleteQuestion } from './api';
import { MoreQuestions } from './MoreQuestions';
import { NewOptionForm, QuestionForm, QuizNameForm } from './PieceForms';
import { QuestionCard, QuestionText } from './QuestionCard';
import styles from './QuizEditor.module.css';

interface Props {
  /** The quiz as it is saved now. */
  latest: AuthoredLesson;
  onClose: () => void;
}

/** The one piece that has its form open. */
type Piece = 'name' | 'new question' | `question ${number}` | `option of ${number}`;

type Option = AuthoredQuestion['quiz_options'][number];

function canSpare({ quiz_options: options }: AuthoredQuestion, option: Option): boolean {
  const others = options.filter((other) => other !== option);
  return others.length >= minOptions && others.some((other) => other.correct_option);
}

/** An existing quiz is edited a piece at a time, and each piece is saved at once. */
export function EditQuizDialog({ latest, onClose }: Props): ReactNode {
  const { course_level2_id } = latest;
  const addQuestions = useAddQuestions();
  const deleteQuestion = useDeleteQuestion();
  const deleteOption = useDeleteOption();
  const [open, setOpen] = useState<{ piece: Piece; quiz: AuthoredLesson }>();
  const [deleting, setDeleting] = useState<{
    kind: 'question' | 'option';
    id: number;
    text: string;
  }>();
  const body = useRef<HTMLDivElement>(null);

  // The list holds still around an open form, even if another admin deletes its question.
  const { piece, quiz } = open ?? { quiz: latest };
  const { questions } = quiz;
  const busy = Boolean(open);
  const start = (next: Piece) => () => setOpen({ piece: next, quiz });
  function onDone(): void {
    flushSync(() => setOpen(undefined));
    body.current?.focus({ preventScroll: true });
  }
  const forPiece = { quiz: latest, onDone };
  // The confirmation quotes the text as it is saved now.
  const savedText =
    deleting?.kind === 'option'
      ? questions
          .flatMap((each) => each.quiz_options)
          .find((each) => each.quiz_details_id === deleting.id)?.answer_option
      : questions.find((each) => each.quiz_id === deleting?.id)?.question;

  return (
    <Dialog title="Edit quiz" width={720} fullOnPhone onClose={onClose}>
      <div ref={body} tabIndex={-1} className={styles.pieces}>
        {piece === 'name' ? (
          <QuizNameForm {...forPiece} />
        ) : (
          <div className={styles.name}>
            <p>
              <strong>{quiz.content_name}</strong>
              <small>Each change is saved at once. Grades already given stay as they are.</small>
            </p>
            <Button icon={<Pencil size={16} />} disabled={busy} onClick={start('name')}>
              Rename
            </Button>
          </div>
        )}
        {questions.map((question, index) => {
          const { quiz_id: id } = question;
          const remove = () => setDeleting({ kind: 'question', id, text: question.question });
          return (
            <QuestionCard
              key={id}
              number={index + 1}
              disabled={busy}
              onEdit={start(`question ${id}`)}
              onDelete={questions.length > 1 ? remove : undefined}
            >
              {piece === `question ${id}` ? (
                <QuestionForm {...forPiece} question={question} />
              ) : (
                <QuestionText
                  question={question}
                  deleterOf={(option) =>
                    !busy && canSpare(question, option)
                      ? () =>
                          setDeleting({
                            kind: 'option',
                            id: option.quiz_details_id,
                            text: option.answer_option,
                          })
                      : undefined
                  }
                />
              )}
              {piece === `option of ${id}` && <NewOptionForm {...forPiece} question={question} />}
              {!busy && question.quiz_options.length < maxOptions && (
                <div>
                  <Button size="small" icon={<Plus size={16} />} onClick={start(`option of ${id}`)}>
                    Add option
                  </Button>
                </div>
              )}
            </QuestionCard>
          );
        })}
        {piece === 'new question' && (
          <QuestionCard number={questions.length + 1}>
            <QuestionForm {...forPiece} />
          </QuestionCard>
        )}
        <MoreQuestions
          disabled={busy || questions.length >= maxQuestions}
          onAdd={start('new question')}
          onImport={(imported) =>
            addQuestions.mutateAsync({ body: { course_level2_id, questions: imported } })
          }
        />
      </div>
      <DialogActions>
        <Button type="primary" disabled={busy} onClick={onClose}>
          Done
        </Button>
      </DialogActions>
      {deleting && (
        <Confirm
          danger
          question="Confirm delete?"
          revision={latest.revision}
          onYes={(revision) =>
            (deleting.kind === 'option' ? deleteOption : deleteQuestion).mutateAsync({
              params: { id: deleting.id },
              query: { revision },
            })
          }
          onClose={() => setDeleting(undefined)}
        >
          <p>{savedText ?? deleting.text}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
