import { maxQuestions, quizFields, quizRules } from '@vetportal/contract/authoring-quiz';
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
import type { InChapter } from '../curriculum/places';
import { useCreateQuiz } from './api';
import { MoreQuestions } from './MoreQuestions';
import {
  blankQuestion,
  importedValues,
  isBlank,
  picturesOf,
  questionEntry,
  type QuestionValues,
} from './question-values';
import { QuestionCard, QuestionText } from './QuestionCard';
import { QuestionFields } from './QuestionFields';
import { markingPicturesOf } from './refused-pictures';

interface Props {
  place: InChapter;
  onClose: () => void;
}

/** Creates a quiz with all its questions in one call. */
export function NewQuizDialog({ place, onClose }: Props): ReactNode {
  const create = useCreateQuiz();
  const [initialValues] = useState(() => ({ content_name: '', questions: [blankQuestion()] }));
  const form = useForm({
    schema: quizFields,
    initialValues,
    async onSubmit({ content_name }, { values }) {
      await create
        .mutateAsync({
          body: {
            data: { ...place, content_name, questions: values.questions.map(questionEntry) },
          },
          files: picturesOf(...values.questions),
        })
        .catch(markingPicturesOf(values));
      onClose();
    },
  });
  const { questions } = form.values;
  const setQuestions = (next: QuestionValues[]) => void form.setFieldValue('questions', next);

  function addImported(imported: ImportedQuestion[]): void {
    const all = [...questions.filter((each) => !isBlank(each)), ...imported.map(importedValues)];
    if (all.length > maxQuestions) throw new Error(`${quizRules.manyQuestions}.`);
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
            alone={questions.length === 1}
            setValues={form.setValues}
          />
        ))}
        <MoreQuestions
          disabled={questions.length >= maxQuestions}
          onAdd={() => setQuestions([...questions, blankQuestion()])}
          onImport={addImported}
        />
        <UploadProgress upload={create} />
        <SubmitOrCancel onCancel={onClose}>Save quiz</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

interface DraftProps {
  question: QuestionValues;
  index: number;
  alone: boolean;
  setValues: FormState<{ content_name: string; questions: QuestionValues[] }>['setValues'];
}

// Memoised, or every key press would re-render hundreds of imported questions.
const DraftQuestion = memo(function DraftQuestion(props: DraftProps): ReactNode {
  const { question, index, alone, setValues } = props;
  const replaceWith = (...others: QuestionValues[]) =>
    void setValues((quiz) => ({
      ...quiz,
      questions: quiz.questions.toSpliced(index, 1, ...others),
    }));
  return (
    <QuestionCard
      number={index + 1}
      onEdit={question.folded ? () => replaceWith({ ...question, folded: false }) : undefined}
      onDelete={alone ? undefined : () => replaceWith()}
    >
      {question.folded ? (
        <QuestionText question={question} />
      ) : (
        <QuestionFields question={question} prefix={`questions[${index}].`} autoFocus={!alone} />
      )}
    </QuestionCard>
  );
});
