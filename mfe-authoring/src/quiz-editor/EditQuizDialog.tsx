import type { AuthoredLesson, AuthoredQuestion } from '@vetportal/contract/authoring-curriculum';
import { maxOptions, maxQuestions, minOptions } from '@vetportal/contract/authoring-quiz';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm, Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Pencil, Plus, Shuffle } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useAddQuestions, useDeleteOption, useDeleteQuestion } from './api';
import { AddQuestionButtons } from './AddQuestionButtons';
import { NewOptionForm, QuestionForm, QuizDrawForm, QuizNameForm } from './QuizPartForms';
import { QuestionCard, QuestionText } from './QuestionCard';
import styles from './QuizEditor.module.css';

interface Props {
  /** The latest version on the server. */
  savedQuiz: AuthoredLesson;
  onClose: () => void;
}

/** The part of the quiz whose form is open. Only one is open at a time. */
type QuizPart = 'name' | 'draw' | 'new question' | `question ${number}` | `option of ${number}`;

type Option = AuthoredQuestion['quiz_options'][number];

function canDeleteOption({ quiz_options: options }: AuthoredQuestion, option: Option): boolean {
  const others = options.filter((other) => other !== option);
  return others.length >= minOptions && others.some((other) => other.correct_option);
}

/** Edits an existing quiz one part at a time. Each part is saved immediately. */
export function EditQuizDialog({ savedQuiz, onClose }: Props): ReactNode {
  const { course_level2_id } = savedQuiz;
  const addQuestions = useAddQuestions();
  const deleteQuestion = useDeleteQuestion();
  const deleteOption = useDeleteOption();
  const [editing, setEditing] = useState<{ part: QuizPart; quiz: AuthoredLesson }>();
  const [deleting, setDeleting] = useState<{
    kind: 'question' | 'option';
    id: number;
    text: string;
  }>();
  const body = useRef<HTMLDivElement>(null);

  // Render a snapshot while a form is open, so the form survives if another admin deletes its
  // question.
  const { part, quiz } = editing ?? { quiz: savedQuiz };
  const { questions } = quiz;
  const busy = Boolean(editing);
  const openForm = (next: QuizPart) => () => setEditing({ part: next, quiz });
  function onDone(): void {
    flushSync(() => setEditing(undefined));
    body.current?.focus({ preventScroll: true });
  }
  const partProps = { quiz: savedQuiz, onDone };
  // The confirmation quotes the latest saved text.
  const savedText =
    deleting?.kind === 'option'
      ? questions
          .flatMap((each) => each.quiz_options)
          .find((each) => each.quiz_details_id === deleting.id)?.answer_option
      : questions.find((each) => each.quiz_id === deleting?.id)?.question;

  return (
    <Dialog title="Edit quiz" width={720} fullOnPhone onClose={onClose}>
      <div ref={body} tabIndex={-1} className={styles.parts}>
        {part === 'name' ? (
          <QuizNameForm {...partProps} />
        ) : (
          <div className={styles.name}>
            <p>
              <strong>{quiz.content_name}</strong>
              <small>Each change is saved at once. Grades already given stay as they are.</small>
            </p>
            <Button icon={<Pencil size={16} />} disabled={busy} onClick={openForm('name')}>
              Rename
            </Button>
          </div>
        )}
        {part === 'draw' ? (
          <QuizDrawForm {...partProps} />
        ) : (
          <div className={styles.name}>
            <p>
              {quiz.draw && quiz.draw < questions.length
                ? `Each attempt draws ${quiz.draw} of the ${questions.length} questions.`
                : 'Each attempt asks every question.'}
            </p>
            <Button icon={<Shuffle size={16} />} disabled={busy} onClick={openForm('draw')}>
              Set draw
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
              onEdit={openForm(`question ${id}`)}
              onDelete={questions.length > 1 ? remove : undefined}
            >
              {part === `question ${id}` ? (
                <QuestionForm {...partProps} question={question} />
              ) : (
                <QuestionText
                  question={question}
                  getDeleteHandler={(option) =>
                    !busy && canDeleteOption(question, option)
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
              {part === `option of ${id}` && <NewOptionForm {...partProps} question={question} />}
              {!busy && question.quiz_options.length < maxOptions && (
                <div>
                  <Button
                    size="small"
                    icon={<Plus size={16} />}
                    onClick={openForm(`option of ${id}`)}
                  >
                    Add option
                  </Button>
                </div>
              )}
            </QuestionCard>
          );
        })}
        {part === 'new question' && (
          <QuestionCard number={questions.length + 1}>
            <QuestionForm {...partProps} />
          </QuestionCard>
        )}
        <AddQuestionButtons
          disabled={busy || questions.length >= maxQuestions}
          onAdd={openForm('new question')}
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
          revision={savedQuiz.revision}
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
