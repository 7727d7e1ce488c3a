import { maxQuestions, quizFields, quizErrorMessages } from '@vetportal/contract/authoring-quiz';
import { maxLength } from '@vetportal/contract/limits';
import type { ImportedQuestion } from '@vetportal/contract/quiz-import';
import { Dialog } from '@vetportal/shared-ui/dialog';
import {
  Form,
  SubmitOrCancel,
  TextField,
  useForm,
  type FormState,
} from '@vetportal/shared-ui/form';
import { UploadProgress } from '@vetportal/shared-ui/upload';
import { memo, useState, type ReactNode } from 'react';
import type { ChapterKey } from '../curriculum/lookup';
import { useCreateQuiz } from './api';
import { AddQuestionButtons } from './AddQuestionButtons';
import { DrawField } from './DrawField';
import {
  createBlankQuestion,
  importedToValues,
  isBlank,
  getPictureFiles,
  toQuestionEntry,
  type QuestionValues,
} from './question-values';
import { QuestionCard, QuestionText } from './QuestionCard';
import { QuestionFields } from './QuestionFields';
import { createPictureErrorMapper } from './picture-errors';

interface Props {
  chapterKey: ChapterKey;
  onClose: () => void;
}

/** Creates a quiz with all its questions in one call. */
export function NewQuizDialog({ chapterKey, onClose }: Props): ReactNode {
  const create = useCreateQuiz();
  const [initialValues] = useState(() => ({
    content_name: '',
    draw: '',
    questions: [createBlankQuestion()],
  }));
  const form = useForm({
    schema: quizFields,
    initialValues,
    async onSubmit({ content_name, draw }, { values }) {
      await create
        .mutateAsync({
          body: {
            data: {
              ...chapterKey,
              content_name,
              draw,
              questions: values.questions.map(toQuestionEntry),
            },
          },
          files: getPictureFiles(...values.questions),
        })
        .catch(createPictureErrorMapper(values));
      onClose();
    },
  });
  const { questions } = form.values;
  const setQuestions = (next: QuestionValues[]) => void form.setFieldValue('questions', next);

  function addImported(imported: ImportedQuestion[]): void {
    const all = [...questions.filter((each) => !isBlank(each)), ...imported.map(importedToValues)];
    if (all.length > maxQuestions) throw new Error(`${quizErrorMessages.tooManyQuestions}.`);
    setQuestions(all);
  }

  return (
    <Dialog title="Add quiz" width={720} fullOnPhone onClose={onClose}>
      <Form form={form}>
        <TextField
          name="content_name"
          label="Quiz name"
          maxLength={maxLength.lessonName}
          autoFocus
        />
        {questions.map((question, index) => (
          <DraftQuestion
            key={question.key}
            question={question}
            index={index}
            isOnlyQuestion={questions.length === 1}
            setValues={form.setValues}
          />
        ))}
        <AddQuestionButtons
          disabled={questions.length >= maxQuestions}
          onAdd={() => setQuestions([...questions, createBlankQuestion()])}
          onImport={addImported}
        />
        <DrawField />
        <UploadProgress upload={create} />
        <SubmitOrCancel onCancel={onClose}>Save quiz</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

interface DraftProps {
  question: QuestionValues;
  index: number;
  isOnlyQuestion: boolean;
  setValues: FormState<{
    content_name: string;
    draw: string;
    questions: QuestionValues[];
  }>['setValues'];
}

// Memoised, or every key press would re-render hundreds of imported questions.
const DraftQuestion = memo(function DraftQuestion(props: DraftProps): ReactNode {
  const { question, index, isOnlyQuestion, setValues } = props;
  const replaceWith = (...replacements: QuestionValues[]) =>
    void setValues((quiz) => ({
      ...quiz,
      questions: quiz.questions.toSpliced(index, 1, ...replacements),
    }));
  return (
    <QuestionCard
      number={index + 1}
      onEdit={question.collapsed ? () => replaceWith({ ...question, collapsed: false }) : undefined}
      onDelete={isOnlyQuestion ? undefined : () => replaceWith()}
    >
      {question.collapsed ? (
        <QuestionText question={question} />
      ) : (
        <QuestionFields
          question={question}
          prefix={`questions[${index}].`}
          autoFocus={!isOnlyQuestion}
        />
      )}
    </QuestionCard>
  );
});
