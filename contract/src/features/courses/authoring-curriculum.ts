import { number, object, string, type InferType } from 'yup';
import { existingIdSchema, optionalFlag, seenOrderSchema } from '../../http/form-fields';
import { defineCall } from '../../http/call';
import { fileLessonTypes, lessonTypes } from './curriculum';
import { flag, id, idParam, listOf, numeric, requiredText, text } from '../../http/fields';
import { maxLength, MB } from '../../http/limits';
import { revision, revisionQuery } from '../../http/revisions';

const maxCaptionsBytes = MB;
const captionsTooLargeMessage = 'Captions can be at most 1 MB.';

export const authoredQuestion = object({
  quiz_id: numeric(),
  question: text(),
  explanation: text(),
  single_select: flag(),
  sas_ques_image_path: text().nullable(),
  quiz_options: listOf(
    object({
      quiz_details_id: numeric(),
      answer_option: text(),
      sas_ans_image_path: text().nullable(),
      correct_option: flag(),
    }),
  ),
});

/** A question as its authors see it, correct options included. */
export type AuthoredQuestion = InferType<typeof authoredQuestion>;

const authoredLesson = object({
  course_level2_id: numeric(),
  sequence_id: numeric(),
  content_name: text(),
  file_type: string().oneOf(lessonTypes).defined(),
  duration: text(),
  sas_file_path: text().nullable(),
  has_captions: flag(),
  /** Reading Material that is written in the portal, and has no file. */
  is_text: flag(),
  /** Always false: an admin has no progress. */
  completion_status: flag(),
  quiz_count: numeric(),
  questions: listOf(authoredQuestion),
  /** How many of the questions an attempt gets. Null for all. */
  draw: numeric().nullable(),
  /** For a quiz, it covers the questions and options too. */
  revision: numeric(),
});

/** A lesson as its authors see it. */
export type AuthoredLesson = InferType<typeof authoredLesson>;

const authoredChapter = object({
  course_level1_id: numeric(),
  sequence_id: numeric(),
  content_name: text(),
  /** Always false: an admin has no progress. */
  chapter_completion: flag(),
  lessons: listOf(authoredLesson),
  /** Covers only the chapter's name. */
  revision: numeric(),
  /** The course's overall revision when this was read. */
  overall_revision: numeric(),
});

/** A chapter as its authors see it. It may be empty. */
export type AuthoredChapter = InferType<typeof authoredChapter>;

/** Shared by the calls that edit a curriculum. Each responds with the whole new curriculum. */
export const curriculumEditCall = {
  audience: 'admin',
  permission: 'content.edit',
  response: listOf(authoredChapter),
} as const;

/** Why a course with this curriculum cannot be published yet, or undefined if it can. */
export function getPublishBlocker(
  chapters: readonly { lessons: readonly unknown[] }[],
): string | undefined {
  if (chapters.length === 0) return 'Add a chapter with a lesson before publishing.';
  const emptyIndex = chapters.findIndex((chapter) => chapter.lessons.length === 0);
  return emptyIndex < 0 ? undefined : `Chapter ${emptyIndex + 1} needs a lesson before publishing.`;
}

export const readCurriculum = defineCall({
  method: 'GET',
  path: '/api/curriculum/admin/getcontent/:id/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "Read a course's chapters and lessons",
  params: idParam,
  response: curriculumEditCall.response,
});

export const readCaptions = defineCall({
  method: 'GET',
  path: '/api/curriculum/admin/captions/:id/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "Read a lesson's captions as WebVTT",
  params: idParam,
  response: object({ captions: text().nullable() }),
});

export const chapterFields = object({
  content_name: requiredText('Chapter name', maxLength.chapterName),
});

export const saveChapter = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/createedit_chapter/',
  kind: 'mutation',
  summary: 'Add a chapter, or rename one',
  body: chapterFields.shape({
    course_id: id(),
    course_level1_id: existingIdSchema(),
    revision: revision(),
  }),
  status: 201,
});

export const lessonFields = object({
  content_name: requiredText('Lesson name', maxLength.lessonName),
  file_type: string().oneOf(fileLessonTypes).required('Lesson type is required'),
});

/** A lesson's course and chapter, plus its id and revision if it already exists. */
export const lessonIdFields = {
  course_id: id(),
  course_level1_id: id(),
  course_level2_id: existingIdSchema(),
  revision: revision(),
};

export const saveLesson = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/createedit_lesson/',
  kind: 'mutation',
  summary: 'Add a video, audio or PDF lesson, or change one. Its length is measured from its file',
  body: object({
    data: lessonFields.shape(lessonIdFields).json(),
    is_file_updated: optionalFlag(),
    is_captions_deleted: optionalFlag(),
  }),
  files: { file_url: ['video', 'audio', 'pdf'] },
  attachments: { captions: { maxBytes: maxCaptionsBytes, tooLarge: captionsTooLargeMessage } },
  status: 201,
});

/** One-based. A position past the end means the end. */
const positionSchema = () => number().integer().min(1).required();

export const moveChapter = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/move_chapter/',
  kind: 'mutation',
  summary: 'Move a chapter to another place in its course',
  body: object({
    course_level1_id: id(),
    sequence_id: positionSchema(),
    seen_order: seenOrderSchema(),
  }),
});

export const moveLesson = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/move_lesson/',
  kind: 'mutation',
  summary: 'Move a lesson to a place in any chapter of its course',
  body: object({
    course_level2_id: id(),
    course_level1_id: id(),
    sequence_id: positionSchema(),
    seen_order: seenOrderSchema(),
  }),
});

export const deleteChapter = defineCall({
  ...curriculumEditCall,
  method: 'DELETE',
  path: '/api/curriculum/admin/delete_chapter/:id/',
  kind: 'mutation',
  summary: 'Delete a chapter with its lessons',
  params: idParam,
  query: object({ overall_revision: revision() }),
});

export const deleteLesson = defineCall({
  ...curriculumEditCall,
  method: 'DELETE',
  path: '/api/curriculum/admin/delete_lesson/:id/',
  kind: 'mutation',
  summary: 'Delete a lesson or a quiz',
  params: idParam,
  query: revisionQuery,
});
