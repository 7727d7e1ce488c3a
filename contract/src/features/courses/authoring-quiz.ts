import { array, boolean, object, type InferType } from 'yup';
import { authoredQuestion, curriculumEditCall, lessonIdFields } from './authoring-curriculum';
import { existingIdSchema, optionalFlag, filePartNameSchema } from '../../http/form-fields';
import { defineCall } from '../../http/call';
import { id, idParam, listOf, optionalText, requiredText, typedNumber } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { revision, revisionQuery } from '../../http/revisions';

export const maxQuestions = 500;
export const minOptions = 2;
export const maxOptions = 26;

/** Validation messages for a quiz, whether it is saved whole or edited piece by piece. */
export const quizErrorMessages = {
  tooFewQuestions: 'A quiz needs at least one question',
  tooManyQuestions: `A quiz can have at most ${maxQuestions} questions`,
  tooFewOptions: `A question needs at least ${minOptions} options`,
  tooManyOptions: `A question can have at most ${maxOptions} options`,
  noneCorrect: 'Mark at least one option as correct',
  lastCorrectOption: 'A question needs a correct option. Mark another as correct first',
};

// An edit that sends neither field keeps the current picture.
const pictureFields = { image: filePartNameSchema(), is_image_deleted: optionalFlag() };

/** A form sends each line break as CRLF, which would count as two characters. */
const toLineFeeds = (value: unknown) =>
  typeof value === 'string' ? value.replaceAll('\r\n', '\n') : value;

export const optionFields = object({
  answer_option: requiredText('Option text', maxLength.option).transform(toLineFeeds),
  correct_option: boolean().default(false),
  ...pictureFields,
});

const optionList = array(optionFields.shape({ quiz_details_id: existingIdSchema() }))
  .json()
  .min(minOptions, quizErrorMessages.tooFewOptions)
  .max(maxOptions, quizErrorMessages.tooManyOptions)
  .test(
    'correct',
    quizErrorMessages.noneCorrect,
    // Yup runs this alongside the options' own validation, so an option may still be null.
    (options) => !options || options.some((option: unknown) => isMarkedCorrect(option)),
  );

function isMarkedCorrect(option: unknown): boolean {
  return (option as { correct_option?: unknown } | null)?.correct_option === true;
}

export const questionFields = object({
  question: requiredText('Question', maxLength.question).transform(toLineFeeds),
  quiz_options: optionList.default([]),
  // An edit that leaves it out keeps the current one.
  explanation: optionalText('Explanation', maxLength.explanation)
    .transform(toLineFeeds)
    .default(undefined),
  ...pictureFields,
});

const questionInput = questionFields.shape({ quiz_id: existingIdSchema() });

/** A question in a save request. An existing question's or option's id makes it an edit. */
export type QuestionInput = InferType<typeof questionInput>;

const questionList = array(questionInput)
  .min(1, quizErrorMessages.tooFewQuestions)
  .max(maxQuestions, quizErrorMessages.tooManyQuestions)
  .default([]);

export const quizNameFields = object({
  content_name: requiredText('Quiz name', maxLength.lessonName),
});

const drawMessage =
  "Questions in each attempt must be a whole number, from 1 to the quiz's questions";

/** How many of a quiz's questions an attempt gets. Null or empty means all. */
const drawSchema = () =>
  typedNumber('Questions in each attempt')
    .integer(drawMessage)
    .min(1, drawMessage)
    .max(maxQuestions, drawMessage)
    .nullable();

export const quizDrawFields = object({ draw: drawSchema().default(null) });

export const quizFields = quizNameFields.shape({
  questions: questionList,
  // An edit that leaves it out keeps the current one.
  draw: drawSchema(),
});

const pictureFiles = { '*': ['image'] } as const;

export const readQuiz = defineCall({
  method: 'POST',
  path: '/api/courses/admin/quiz_details/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "Read a quiz's questions, with their correct options",
  body: object({ course_level2_id: id() }),
  response: listOf(authoredQuestion),
});

export const saveQuiz = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/create_quiz/',
  kind: 'mutation',
  summary: 'Add a whole quiz, or replace the name and questions of one',
  body: object({ data: quizFields.shape(lessonIdFields).json() }),
  files: pictureFiles,
  status: 201,
});

export const renameQuiz = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/edit_quizname/',
  kind: 'mutation',
  summary: 'Rename a quiz',
  body: quizNameFields.shape({ course_level2_id: id(), revision: revision() }),
});

export const setQuizDraw = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/edit_quizdraw/',
  kind: 'mutation',
  summary: "Set how many of a quiz's questions each attempt gets",
  body: quizDrawFields.shape({ course_level2_id: id(), revision: revision() }),
});

export const addQuestion = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/edit_quizaddques/',
  kind: 'mutation',
  summary: 'Add a question to the end of a quiz',
  body: questionFields.shape({ course_level2_id: id() }),
  files: pictureFiles,
  status: 201,
});

export const addQuestions = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/add_questions/',
  kind: 'mutation',
  summary: 'Add several questions to the end of a quiz, all or none',
  body: object({ course_level2_id: id(), questions: questionList }),
  status: 201,
});

export const editQuestion = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/edit_question/',
  kind: 'mutation',
  summary: "Change a question's text, explanation or picture and, if they are sent, its options",
  body: questionFields.shape({ quiz_id: id(), quiz_options: optionList, revision: revision() }),
  files: pictureFiles,
});

export const addOption = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/edit_quizaddoption/',
  kind: 'mutation',
  summary: 'Add an option to a question',
  body: optionFields.shape({ quiz_id: id(), revision: revision() }),
  files: pictureFiles,
  status: 201,
});

export const deleteQuestion = defineCall({
  ...curriculumEditCall,
  method: 'DELETE',
  path: '/api/curriculum/admin/delete_question/:id/',
  kind: 'mutation',
  summary: 'Delete a question, unless it is the last of its quiz',
  params: idParam,
  query: revisionQuery,
});

export const deleteOption = defineCall({
  ...curriculumEditCall,
  method: 'DELETE',
  path: '/api/curriculum/admin/delete_option/:id/',
  kind: 'mutation',
  summary: 'Delete an option, if its question keeps two options and a correct one',
  params: idParam,
  query: revisionQuery,
});
