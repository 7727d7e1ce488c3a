import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { id, idParam, listOf, numeric, requiredText, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { curriculumEditCall, lessonIdFields } from './authoring-curriculum';

export const textLessonLimits = {
  /** Characters of HTML, so the formatting counts too. */
  html: 200_000,
  pictures: 30,
  /** Characters of a picture's description. */
  alt: 300,
} as const;

export const textLessonErrors = {
  empty: 'A text lesson needs some text',
  tooLong: 'This text is too long for one lesson. Split it into two.',
  tooManyPictures: `A lesson can have at most ${textLessonLimits.pictures} pictures`,
  missingAlt: 'Every picture needs a description, for those who cannot see it',
  altTooLong: `A picture's description can have at most ${textLessonLimits.alt} characters`,
} as const;

/** The address as a lesson keeps it. Undefined unless it is a whole web or e-mail address. */
export function toLessonLink(address: string): string | undefined {
  try {
    const { protocol, href } = new URL(address);
    return ['http:', 'https:', 'mailto:'].includes(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}

export const pictureFields = object({
  alt: requiredText('Description', textLessonLimits.alt, textLessonErrors.missingAlt),
});

export const textLessonFields = object({
  content_name: requiredText('Lesson name', maxLength.lessonName),
  /** A picture is `<img data-picture="NAME" alt="…">`. NAME is a file part, or a `picture_id`. */
  html: requiredText('Text', textLessonLimits.html, textLessonErrors.empty).max(
    textLessonLimits.html,
    textLessonErrors.tooLong,
  ),
});

export const saveTextLesson = defineCall({
  ...curriculumEditCall,
  method: 'POST',
  path: '/api/curriculum/admin/createedit_text_lesson/',
  kind: 'mutation',
  summary: 'Add a text lesson, or change one. Its HTML is sanitised',
  body: object({ data: textLessonFields.shape(lessonIdFields).json() }),
  files: { '*': ['image'] },
  status: 201,
});

const lessonText = object({
  /** Sanitised. A picture has no `src`: its `data-picture` is the `picture_id` of one below. */
  html: text(),
  pictures: listOf(object({ picture_id: text(), sas_file_path: text() })),
  /** The lesson's revision when this was read. */
  revision: numeric(),
});

/** The content of a text lesson. */
export type LessonText = InferType<typeof lessonText>;

export const readLessonText = defineCall({
  method: 'GET',
  path: '/api/curriculum/admin/lesson_text/:id/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "Read a text lesson's content",
  params: idParam,
  response: lessonText,
});

export const viewLessonText = defineCall({
  method: 'POST',
  path: '/api/vetcourses/lesson_text/',
  kind: 'query',
  audience: 'vet',
  summary: "Give a text lesson's content, if its chapter is unlocked",
  body: object({ course_level2_id: id() }),
  response: lessonText,
});
