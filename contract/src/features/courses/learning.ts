import { array, mixed, number, object, string, type InferType, type Schema } from 'yup';
import { defineCall } from '../../http/call';
import { renditionList } from '../conversions/renditions';
import { courseCard, outlineLessonFields } from './course-card';
import { certificateOutlookSchema } from '../certificates/waits';
import { certificateResponseFields, creditResponseFields } from '../certificates/credit';
import { maxPlayedRanges, type PlayedRange } from './played-ranges';
import { attemptsLeftFields } from './quiz-attempts';
import { courseRulesResponse } from './rules';
import { messageResponse, flag, id, listOf, numeric, optionalId, text } from '../../http/fields';
import { revision } from '../../http/revisions';

// The calls by which a vet finds, enrols in and takes courses.

export * from './catalog';

export const unansweredQuestionsMessage = 'Please answer all questions';

/** The `code` of the 409 for answers to a quiz that has been edited since it was fetched. */
export const quizChangedCode = 'quiz_changed';

/** The `code` of the 409 for a position in a file that has since been replaced. */
export const fileReplacedCode = 'file_replaced';

export const describeCertificateConditions = (mark: number): string =>
  `Score ${mark}% or above in the quizzes and complete all lessons to get your certificate.`;

const courseIdInput = object({ course_id: id() });

const courseDetails = courseCard.shape({
  /** What a vet can do after the course. */
  outcomes: listOf(text()),
  outline: listOf(
    object({
      course_level1_id: numeric(),
      sequence_id: numeric(),
      content_name: text(),
      lessons: listOf(object(outlineLessonFields)),
    }),
  ),
  ...creditResponseFields,
  rules: courseRulesResponse,
  /** Whether the rules about recordings, and those about quizzes, apply to any lesson. */
  has_recordings: flag(),
  has_quizzes: flag(),
  /** Whether this vet has evaluated the course. */
  evaluated: flag(),
  certificate_outlook: certificateOutlookSchema,
  sas_video_path: text().nullable(),
  video_renditions: renditionList(),
  user_rating: numeric().nullable(),
});

/** A course as its own page describes it. */
export type CourseDetails = InferType<typeof courseDetails>;

export const describeCourse = defineCall({
  method: 'POST',
  path: '/api/vetcourses/course_details/',
  kind: 'query',
  audience: 'vet',
  summary: 'Describe a course, whether or not the vet is enrolled',
  body: courseIdInput,
  response: courseDetails,
});

const maxPosition = 1_000_000;
const rangeMessage = 'A played range is [from, to] in seconds, and cannot end before it starts';

// An array and not yup's `tuple`, which the OpenAPI document cannot describe.
const playedRange = array(number().min(0).max(maxPosition).required())
  .min(2, rangeMessage)
  .max(2, rangeMessage)
  .required(rangeMessage)
  .test({
    name: 'order',
    message: rangeMessage,
    skipAbsent: true,
    test: ([from = 0, to = from]) => from <= to,
  }) as unknown as Schema<PlayedRange>;

const lesson = object({
  ...outlineLessonFields,
  completion_status: flag(),
  /** Null for a quiz or a text lesson, in a locked chapter, and while a video is being prepared. */
  sas_file_path: text().nullable(),
  renditions: renditionList(),
  sas_poster_path: text().nullable(),
  /** Changes when the file is replaced. Null if there is none, and in a locked chapter. */
  file_id: text().nullable(),
  has_captions: flag(),

  /** Where the vet stopped: a second of a recording, or a page. 0 is the beginning. */
  position: numeric(),
  /** The seconds that must be played to complete it. 0 once it is complete, or if none must. */
  required_seconds: numeric(),
  /** The whole seconds that count towards those. */
  played: listOf(playedRange),
  /** Whether "Continue" leads here. */
  continue_here: flag(),
});

/** A lesson, with one vet's progress in it. */
export type Lesson = InferType<typeof lesson>;

const chapter = object({
  course_level1_id: numeric(),
  sequence_id: numeric(),
  content_name: text(),
  chapter_completion: flag(),
  locked: flag(),
  lessons: listOf(lesson),
  // These describe the whole course, and are the same in every chapter.
  course_name: text(),
  course_duration: text(),
  course_completion: numeric(),
  rules: courseRulesResponse,
  user_rating: numeric().nullable(),
});

/** A chapter, with one vet's progress in it. */
export type Chapter = InferType<typeof chapter>;

export const viewCourse = defineCall({
  method: 'POST',
  path: '/api/vetcourses/sideview/',
  kind: 'query',
  audience: 'vet',
  summary: 'Give an enrolled vet the list of chapters, and any other the details as `data`',
  body: courseIdInput,
  response: mixed<Chapter[] | { data: CourseDetails }>()
    .defined()
    .meta({ oneOf: [listOf(chapter), object({ data: courseDetails })] })
    .when([], (_, __, { value }) =>
      Array.isArray(value) ? listOf(chapter) : object({ data: courseDetails }),
    ),
});

export const enrolInCourse = defineCall({
  method: 'POST',
  path: '/api/vetcourses/course_enroll/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Enrol in a published course. Asking again changes nothing',
  body: courseIdInput,
  response: messageResponse,
});

/** `chapter_id` is optional because the lesson's id is enough to find it. */
const lessonIdInput = courseIdInput.shape({ chapter_id: id().notRequired(), lesson_id: id() });

export const completeLesson = defineCall({
  method: 'POST',
  path: '/api/vetcourses/completion_status/',
  kind: 'mutation',
  repeatable: true,
  audience: 'vet',
  summary:
    'Record that a lesson other than a quiz was opened. That completes it, unless it must be played',
  body: lessonIdInput.shape({ type: string().oneOf(['lesson']) }),
  response: messageResponse.shape({ course_completion: numeric() }),
});

export const savePosition = defineCall({
  method: 'POST',
  path: '/api/vetcourses/save_position/',
  kind: 'mutation',
  repeatable: true,
  audience: 'vet',
  summary: 'Remember the second or page at which a vet stopped, and credit what they played',
  body: lessonIdInput.shape({
    /** 0 means that they reached the end. Only a call with `played` may leave it out. */
    position: number()
      .min(0)
      .max(maxPosition)
      .test('required', 'position is a required field', (value, { parent }) =>
        Boolean(value !== undefined || (parent as { played?: unknown }).played),
      ),
    /** What the time that has passed does not yet allow is left out, and may be sent again. */
    played: array(playedRange).max(maxPlayedRanges).nullable(),
    /** The file that the position is in. Defaults to the lesson's current file. */
    file_id: string().max(100).nullable(),
  }),
  status: 204,
});

export const viewPlayedTime = defineCall({
  method: 'POST',
  path: '/api/vetcourses/played_time/',
  kind: 'query',
  audience: 'vet',
  summary: 'Give the seconds of a recording that have been credited, and whether it is complete',
  body: lessonIdInput,
  response: object({ played: listOf(playedRange), completion_status: flag() }),
});

export const lessonCaptions = defineCall({
  method: 'POST',
  path: '/api/vetcourses/lesson_captions/',
  kind: 'query',
  audience: 'vet',
  summary: "Give a lesson's captions as WebVTT",
  body: object({ course_level2_id: id() }),
  response: object({ captions: text().nullable() }),
});

const question = object({
  quiz_id: numeric(),
  /** The quiz's revision, so it is the same in every question. */
  revision: numeric(),
  /** Which of the vet's attempts this is, counted from 1. Only if the course limits attempts. */
  attempt: numeric().optional(),
  question: text(),
  single_select: flag(),
  sas_ques_image_path: text().nullable(),
  quiz_options: listOf(
    object({
      quiz_details_id: numeric(),
      answer_option: text(),
      sas_ans_image_path: text().nullable(),
    }),
  ),
});

/** A question as a vet sees it, without the correct options marked. */
export type Question = InferType<typeof question>;

export const viewQuiz = defineCall({
  method: 'POST',
  path: '/api/vetcourses/quiz_details/',
  kind: 'mutation',
  repeatable: true,
  audience: 'vet',
  summary: "List the questions of the vet's current attempt, and record which revision they saw",
  body: object({ course_level2_id: id() }),
  response: listOf(question),
});

const reviewedQuestion = question.omit(['revision', 'attempt']).shape({
  explanation: text(),
  /** The vet's answer if it was right, and otherwise empty. */
  answer_id: listOf(numeric()),
  was_right: flag(),
});

/** A question of an attempt that passed, with its explanation. Its options are in the author's order. */
export type ReviewedQuestion = InferType<typeof reviewedQuestion>;

export const reviewQuiz = defineCall({
  method: 'POST',
  path: '/api/vetcourses/quiz_review/',
  kind: 'query',
  audience: 'vet',
  summary: "Give the marks and explanations for the questions of the vet's latest pass",
  body: object({ course_level2_id: id() }),
  response: object({ review: listOf(reviewedQuestion) }),
});

const quizResult = object({
  passed: flag(),
  grade: numeric(),
  /** The questions that were answered wrongly. Empty after a failure, if the course hides marks. */
  question_id: listOf(numeric()),
  /** Only after a pass. */
  review: array(reviewedQuestion).optional(),
  course_completion: numeric(),
});

/** The result of one quiz attempt. */
export type QuizResult = InferType<typeof quizResult>;

// Well above what an admin can put into a quiz.
const maxAnswers = 2000;

export const submitQuiz = defineCall({
  method: 'POST',
  path: '/api/vetcourses/quiz_validate/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Grade an attempt at a quiz',
  body: lessonIdInput.shape({
    /** Defaults to the quiz that the questions belong to. */
    lesson_id: optionalId(),
    /** Defaults to the revision that this vet last fetched. */
    revision: revision(),
    /** The `attempt` of the questions, so that the same answers never use up two attempts. */
    attempt: id().notRequired(),
    data: array(object({ question_id: id(), answer_id: array(id()).max(maxAnswers).default([]) }))
      .max(maxAnswers)
      .required(unansweredQuestionsMessage),
  }),
  response: quizResult,
});

const quizName = object({ course_level2_id: numeric(), content_name: text() });

export const viewGrades = defineCall({
  method: 'POST',
  path: '/api/vetcourses/grade_details/',
  kind: 'query',
  audience: 'vet',
  summary: "Give the vet's best attempt at each quiz of a course",
  body: courseIdInput,
  response: object({
    attempted: listOf(
      object({
        lesson_name: quizName,
        status: string().oneOf(['pass', 'fail']).defined(),
        grade: numeric(),
        end_timestamp: text(),
        ...attemptsLeftFields,
      }),
    ),
    not_attempted: listOf(quizName),
  }),
});

const ratingRangeMessage = 'A rating is a whole number from 1 to 5';

export const rateCourse = defineCall({
  method: 'POST',
  path: '/api/vetcourses/addrating/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Rate a finished course, or change the rating',
  body: courseIdInput.shape({
    course_rating: number()
      .integer(ratingRangeMessage)
      .min(1, ratingRangeMessage)
      .max(5, ratingRangeMessage)
      .required(ratingRangeMessage),
  }),
  response: messageResponse.shape({ user_rating: numeric(), avg_rating: numeric() }),
});

export const courseCertificate = defineCall({
  method: 'GET',
  path: '/api/vetcourses/certificate/',
  kind: 'query',
  audience: 'vet',
  summary: 'Give the certificate of a finished course, even one since deleted',
  query: courseIdInput,
  response: object({ course_name: text(), ...certificateResponseFields }),
});
