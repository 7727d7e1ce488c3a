import { array, number, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, id, listOf, messageResponse, numeric, optionalText, text } from '../../http/fields';
import { maxLength, maxListLength } from '../../http/limits';
import { pageQuery } from '../../http/lists';
import { maxEvaluationCommentLength, scoreLabels } from './questions';

const scoreMessage = `Choose a rating from 1 to ${scoreLabels.length}`;

const scoreSchema = () =>
  number()
    .transform((value: number) => (isNaN(value) ? undefined : value))
    .integer(scoreMessage)
    .min(1, scoreMessage)
    .max(scoreLabels.length, scoreMessage)
    .required(scoreMessage);

export const evaluationAnswers = object({
  overall: scoreSchema(),
  learning: scoreSchema(),
  usefulness: scoreSchema(),
  /** One for each name that the form gave. Any other list gets 409 `speakers_changed`. */
  speakers: array(
    object({
      speaker_name: string().max(maxLength.personName).required(),
      score: scoreSchema(),
    }).required(),
  )
    .max(maxListLength)
    .required(),
  comment: optionalText('A comment', maxEvaluationCommentLength),
});

/** One vet's evaluation of a course or webinar. */
export type EvaluationAnswers = InferType<typeof evaluationAnswers>;

const evaluationForm = object({
  /** Whether the vet has sent theirs. */
  evaluated: flag(),
  /** The names to rate. */
  speakers: listOf(text()),
});

/** What a vet needs to fill in an evaluation. */
export type EvaluationForm = InferType<typeof evaluationForm>;

const ratingSummary = object({
  /** A question, or a speaker's name. */
  label: text(),
  count: numeric(),
  /** To two decimals. */
  average: numeric(),
  /** How many gave each score, from 1 up. */
  distribution: listOf(numeric()),
});

/** The scores that one question or speaker got. */
export type RatingSummary = InferType<typeof ratingSummary>;

export const evaluationSummary = object({
  /** How many evaluations the figures cover. */
  responses: numeric(),
  /** How many more, of any period, are waiting for their group to fill. */
  held_back: numeric(),
  /** Empty while `responses` is 0. */
  questions: listOf(ratingSummary),
  speakers: listOf(ratingSummary),
  comment_count: numeric(),
  /** Some of them: the latest month's first, and in random order within a month. */
  comments: listOf(text()),
});

/** The evaluations of a course or webinar, with nothing that leads to a vet. */
export type EvaluationSummary = InferType<typeof evaluationSummary>;

export const readCourseEvaluation = defineCall({
  method: 'POST',
  path: '/api/vetcourses/evaluation/',
  kind: 'query',
  audience: 'vet',
  summary: 'The evaluation form of a course that the vet has finished',
  body: object({ course_id: id() }),
  response: evaluationForm,
});

export const submitCourseEvaluation = defineCall({
  method: 'POST',
  path: '/api/vetcourses/submit_evaluation/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Evaluate a finished course, once, and get a certificate that was waiting for that',
  body: evaluationAnswers.shape({ course_id: id() }),
  response: messageResponse,
});

export const summariseCourseEvaluations = defineCall({
  method: 'POST',
  path: '/api/courses/admin/evaluations/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "The summary of a course's evaluations, with a page of their comments",
  query: pageQuery,
  body: object({ course_id: id() }),
  response: evaluationSummary,
});

export const readWebinarEvaluation = defineCall({
  method: 'POST',
  path: '/api/vetwebinars/evaluation/',
  kind: 'query',
  audience: 'vet',
  summary: 'The evaluation form of a webinar that the vet attended, once it has ended',
  body: object({ webinar_id: id() }),
  response: evaluationForm,
});

export const submitWebinarEvaluation = defineCall({
  method: 'POST',
  path: '/api/vetwebinars/submit_evaluation/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Evaluate an attended webinar, once, and get a certificate that was waiting for that',
  body: evaluationAnswers.shape({ webinar_id: id() }),
  response: messageResponse,
});

export const summariseWebinarEvaluations = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/evaluations/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "The summary of a webinar's evaluations, with a page of their comments",
  query: pageQuery,
  body: object({ webinar_id: id() }),
  response: evaluationSummary,
});
