import type { AuthoredLesson, AuthoredQuestion } from '@vetportal/contract/authoring-curriculum';
import { optionFields, questionFields, quizName } from '@vetportal/contract/authoring-quiz';
import { maxLength } from '@vetportal/contract/limits';
import { Form, SubmitOrCancel, TextField, useForm } from '@vetportal/shared-ui/form';
import { UploadProgress } from '@vetportal/shared-ui/upload';
import { useState, type ReactNode } from 'react';
import { findLesson } from '../curriculum/places';
import { useRevision } from '../curriculum/use-revision';
import { useAddOption, useAddQuestion, useEditQuestion, useRenameQuiz } from './api';
import {
  blankOption,
  blankQuestion,
  optionEntry,
  picturesOf,
  questionEntry,
  savedValues,
} from './question-values';
import { OptionFields, QuestionFields } from './QuestionFields';
import { markingPicturesOf } from './refused-pictures';

// The forms that each save one piece of an existing quiz.

export interface PieceProps {
  courseId: number;
  quiz: AuthoredLesson;
  onDone: () => void;
}

export function QuizNameForm({ courseId, quiz, onDone }: PieceProps): ReactNode {
  const { course_level2_id } = quiz;
  const rename = useRenameQuiz();
  const withRevision = useRevision(courseId, (chapters) => {
    const saved = findLesson(chapters, course_level2_id);
    const words = `“${saved?.content_name}”`;
    return saved && { revision: saved.revision, words, sharesRevision: true };
  });
  const form = useForm({
    schema: quizName,
    initialValues: { content_name: quiz.content_name },
    async onSubmit(fields) {
      await withRevision((revision) =>
        rename.mutateAsync({ body: { ...fields, course_level2_id, revision } }),
      );
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextField name="content_name" label="Quiz name" maxLength={maxLength.lessonName} autoFocus />
      <SubmitOrCancel onCancel={onDone}>Save name</SubmitOrCancel>
    </Form>
  );
}

function inWords({ question, quiz_options }: AuthoredQuestion): string {
  const options = quiz_options.map(
    (option) => `“${option.answer_option}”${option.correct_option ? ' (correct)' : ''}`,
  );
  return `“${question}”, with the options ${options.join(', ')}`;
}

/** Edits `question` with its options, or without one adds a question. */
export function QuestionForm(props: PieceProps & { question?: AuthoredQuestion }): ReactNode {
  const { courseId, quiz, question, onDone } = props;
  const { course_level2_id } = quiz;
  const [initialValues] = useState(() => (question ? savedValues(question) : blankQuestion()));
  const withRevision = useRevision(courseId, (chapters) => {
    const lesson = findLesson(chapters, course_level2_id);
    const saved = lesson?.questions.find(({ quiz_id }) => quiz_id === question?.quiz_id);
    if (!lesson || !saved) return undefined;
    return { revision: lesson.revision, words: inWords(saved), sharesRevision: true };
  });
  const form = useForm({
    schema: questionFields,
    initialValues,
    async onSubmit(_, { values }) {
      const entry = questionEntry(values);
      const files = picturesOf(values);
      await (
        question
          ? withRevision((revision) =>
              edit.mutateAsync({ body: { ...entry, quiz_id: question.quiz_id, revision }, files }),
            )
          : add.mutateAsync({ body: { ...entry, course_level2_id }, files })
      ).catch(markingPicturesOf(values));
      onDone();
    },
  });
  const add = useAddQuestion();
  const edit = useEditQuestion(form.values.question !== initialValues.question);
  return (
    <Form form={form}>
      <QuestionFields question={form.values} autoFocus />
      <UploadProgress upload={question ? edit : add} />
      <SubmitOrCancel onCancel={onDone}>Save question</SubmitOrCancel>
    </Form>
  );
}

interface OptionProps {
  question: AuthoredQuestion;
  onDone: () => void;
}

export function NewOptionForm({ question, onDone }: OptionProps): ReactNode {
  const add = useAddOption();
  const [initialValues] = useState(blankOption);
  const form = useForm({
    schema: optionFields,
    initialValues,
    async onSubmit(_, { values }) {
      const body = { ...optionEntry(values), quiz_id: question.quiz_id };
      await add.mutateAsync({ body, files: picturesOf(values) }).catch(markingPicturesOf(values));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <OptionFields option={form.values} label="New option" autoFocus />
      <UploadProgress upload={add} />
      <SubmitOrCancel onCancel={onDone}>Save option</SubmitOrCancel>
    </Form>
  );
}
