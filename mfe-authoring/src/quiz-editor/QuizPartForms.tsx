import type { AuthoredLesson, AuthoredQuestion } from '@vetportal/contract/authoring-curriculum';
import {
  optionFields,
  questionFields,
  quizDrawFields,
  quizNameFields,
} from '@vetportal/contract/authoring-quiz';
import { maxLength } from '@vetportal/contract/limits';
import {
  describeFile,
  Form,
  SubmitOrCancel,
  TextField,
  useEditForm,
  type Description,
} from '@vetportal/shared-ui/form';
import { UploadProgress } from '@vetportal/shared-ui/upload';
import { useState, type ReactNode } from 'react';
import {
  useAddOption,
  useAddQuestion,
  useEditQuestion,
  useRenameQuiz,
  useSetQuizDraw,
} from './api';
import { DrawField } from './DrawField';
import {
  createBlankOption,
  createBlankQuestion,
  toOptionEntry,
  getPictureFiles,
  toQuestionEntry,
  savedToValues,
} from './question-values';
import { OptionFields, QuestionFields } from './QuestionFields';
import { createPictureErrorMapper } from './picture-errors';

// Each of these forms saves one part of an existing quiz.

export interface QuizPartProps {
  /** The latest version on the server. */
  quiz: AuthoredLesson;
  onDone: () => void;
}

export function QuizNameForm({ quiz, onDone }: QuizPartProps): ReactNode {
  const { course_level2_id } = quiz;
  const rename = useRenameQuiz();
  const form = useEditForm({
    schema: quizNameFields,
    saved: quiz,
    toValues: ({ content_name }) => ({ content_name }),
    describe: ({ content_name }) => ({ 'Quiz name': content_name }),
    sharesRevision: true,
    async onSubmit(fields, { revision }) {
      await rename.mutateAsync({ body: { ...fields, course_level2_id, revision } });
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

export function QuizDrawForm({ quiz, onDone }: QuizPartProps): ReactNode {
  const { course_level2_id } = quiz;
  const setDraw = useSetQuizDraw();
  const form = useEditForm({
    schema: quizDrawFields,
    saved: quiz,
    toValues: ({ draw }) => ({ draw: String(draw ?? '') }),
    describe: ({ draw }) => ({ 'Questions in each attempt': String(draw ?? 'All') }),
    sharesRevision: true,
    async onSubmit(fields, { revision }) {
      await setDraw.mutateAsync({ body: { ...fields, course_level2_id, revision } });
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DrawField autoFocus />
      <SubmitOrCancel onCancel={onDone}>Save number</SubmitOrCancel>
    </Form>
  );
}

function describeQuestion(saved: AuthoredQuestion): Description {
  const options = saved.quiz_options.flatMap((option, index) => [
    [
      `Option ${index + 1}`,
      `${option.answer_option}${option.correct_option ? ' (correct)' : ''}`,
    ] as const,
    [`Image for option ${index + 1}`, describeFile(option.sas_ans_image_path)] as const,
  ]);
  return {
    Question: saved.question,
    'Image for question': describeFile(saved.sas_ques_image_path),
    ...Object.fromEntries(options),
    Explanation: saved.explanation,
  };
}

/** The latest version of `question`, with the quiz's revision. A deleted one keeps its old data. */
function findLatestQuestion(
  quiz: AuthoredLesson,
  question: AuthoredQuestion,
): AuthoredQuestion & { revision: number } {
  const latest = quiz.questions.find(({ quiz_id }) => quiz_id === question.quiz_id);
  return { ...(latest ?? question), revision: quiz.revision };
}

/** Edits `question` and its options, or adds a question if none is given. */
export function QuestionForm(props: QuizPartProps & { question?: AuthoredQuestion }): ReactNode {
  const { quiz, question, onDone } = props;
  const { course_level2_id } = quiz;
  const form = useEditForm({
    schema: questionFields,
    saved: question && findLatestQuestion(quiz, question),
    toValues: (saved) => (saved ? savedToValues(saved) : createBlankQuestion()),
    describe: describeQuestion,
    sharesRevision: true,
    async onSubmit(_, { values, revision }) {
      const entry = toQuestionEntry(values);
      const files = getPictureFiles(values);
      await (
        question
          ? edit.mutateAsync({ body: { ...entry, quiz_id: question.quiz_id, revision }, files })
          : add.mutateAsync({ body: { ...entry, course_level2_id }, files })
      ).catch(createPictureErrorMapper(values));
      onDone();
    },
  });
  const add = useAddQuestion();
  const edit = useEditQuestion(form.values.question !== form.initialValues.question);
  return (
    <Form form={form}>
      <QuestionFields question={form.values} autoFocus />
      <UploadProgress upload={question ? edit : add} />
      <SubmitOrCancel onCancel={onDone}>Save question</SubmitOrCancel>
    </Form>
  );
}

export function NewOptionForm(props: QuizPartProps & { question: AuthoredQuestion }): ReactNode {
  const { quiz, question, onDone } = props;
  const add = useAddOption();
  const [blank] = useState(createBlankOption);
  const form = useEditForm({
    schema: optionFields,
    saved: findLatestQuestion(quiz, question),
    toValues: () => blank,
    describe: describeQuestion,
    sharesRevision: true,
    async onSubmit(_, { values, revision }) {
      const body = { ...toOptionEntry(values), quiz_id: question.quiz_id, revision };
      await add
        .mutateAsync({ body, files: getPictureFiles(values) })
        .catch(createPictureErrorMapper(values));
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
