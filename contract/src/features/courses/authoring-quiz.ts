import { array, boolean, object, type InferType } from 'yup';
import { authoredQuestion, curriculumChange, lessonPlace } from './authoring-curriculum';
import { idIfSaved, optionalFlag, partName } from '../../http/form-fields';
import { defineCall } from '../../http/call';
import { id, idParam, listOf, requiredText } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { revision, revisionQuery } from '../../http/revisions';

export const maxQuestions = 500;
export const minOptions = 2;
export const maxOptions = 26;

/** Validation messages for a quiz, whether it is saved whole or edited piece by piece. */
export const quizRules = {
  fewQuestions: 'A quiz needs at least one question',
  manyQuestions: `A quiz can have at most ${maxQuestions} questions`,
  fewOptions: `A question needs at least ${minOptions} options`,
  manyOptions: `A question can have at most ${maxOptions} options`,
  noneCorrect: 'Mark at least one option as correct',
  keepCorrect: 'A question needs a correct option. Mark another as correct first',
};

// An edit that sends neither field keeps the current picture.
const picture = { image: partName(), is_image_deleted: optionalFlag() };

export const optionFields = object({
  answer_option: requiredText('Option text', maxLength.option),
  correct_option: boolean().default(false),
  ...picture,
});

const optionList = array(optionFields.shape({ quiz_details_id: idIfSaved() }))
  .json()
  .min(minOptions, quizRules.fewOptions)
  .max(maxOptions, quizRules.manyOptions)
  .test(
    'correct',
    quizRules.noneCorrect,
    // Yup runs this alongside the options' own validation, so an option may still be null.
    (options) => !options || options.some((option: unknown) => isMarked(option)),
  );

function isMarked(option: unknown): boolean {
  return (option as { correct_option?: unknown } | null)?.correct_option === true;
}

export const questionFields = object({
  question: requiredText('Question', maxLength.question),
  quiz_options: optionList.default([]),
  ...picture,
});

const questionEntry = questionFields.shape({ quiz_id: idIfSaved() });

/** A question in a save request. An existing question's or option's id makes it an edit. */
export type QuestionEntry = InferType<typeof questionEntry>;

const questionList = array(questionEntry)
  .min(1, quizRules.fewQuestions)
  .max(maxQuestions, quizRules.manyQuestions)
  .default([]);

export const quizName = object({ content_name: requiredText('Quiz name', maxLength.lessonName) });

export const quizFields = quizName.shape({ questions: questionList });

const pictures = { '*': ['image'] } as const;

export const readQuiz = defineCall({
  method: 'POST',
  path: '/api/courses/admin/quiz_details/',
  kind: 'query',
  audience: 'admin',
  summary: "Read a quiz's questions, with their correct options",
  body: object({ course_level2_id: id() }),
  answer: listOf(authoredQuestion),
});

export const saveQuiz = defineCall({
  ...curriculumChange,
  method: 'POST',
  path: '/api/curriculum/admin/create_quiz/',
  kind: 'mutation',
  summary: 'Add a whole quiz, or replace the name and questions of one',
  body: object({ data: quizFields.shape(lessonPlace).json() }),
  files: pictures,
  status: 201,
});

export const renameQuiz = defineCall({
  ...curriculumChange,
  method: 'POST',
  path: '/api/curriculum/admin/edit_quizname/',
  kind: 'mutation',
  summary: 'Rename a quiz',
  body: quizName.shape({ course_level2_id: id(), revision: revision() }),
});

export const addQuestion = defineCall({
  ...curriculumChange,
  method: 'POST',
  path: '/api/curriculum/admin/edit_quizaddques/',
  kind: 'mutation',
  summary: 'Add a question to the end of a quiz',
  body: questionFields.shape({ course_level2_id: id() }),
  files: pictures,
  status: 201,
});

export const addQuestions = defineCall({
  ...curriculumChange,
  method: 'POST',
  path: '/api/curriculum/admin/add_questions/',
  kind: 'mutation',
  summary: 'Add several questions to the end of a quiz, all or none',
  body: object({ course_level2_id: id(), questions: questionList }),
  status: 201,
});

export const editQuestion = defineCall({
  ...curriculumChange,
  method: 'POST',
  path: '/api/curriculum/admin/edit_question/',
  kind: 'mutation',
  summary: "Change a question's text or picture and, if they are sent, its options",
  body: questionFields.shape({ quiz_id: id(), quiz_options: optionList, revision: revision() }),
  files: pictures,
});

export const addOption = defineCall({
  ...curriculumChange,
  method: 'POST',
  path: '/api/curriculum/admin/edit_quizaddoption/',
  kind: 'mutation',
  summary: 'Add an option to a question',
  body: optionFields.shape({ quiz_id: id(), revision: revision() }),
  files: pictures,
  status: 201,
});

export const deleteQuestion = defineCall({
  ...curriculumChange,
  method: 'DELETE',
  path: '/api/curriculum/admin/delete_question/:id/',
  kind: 'mutation',
  summary: 'Delete a question, unless it is the last of its quiz',
  params: idParam,
  query: revisionQuery,
});

export const deleteOption = defineCall({
  ...curriculumChange,
  method: 'DELETE',
  path: '/api/curriculum/admin/delete_option/:id/',
  kind: 'mutation',
  summary: 'Delete an option, if its question keeps two options and a correct one',
  params: idParam,
  query: revisionQuery,
});
