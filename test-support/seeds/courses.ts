import { randomUUID } from 'node:crypto';
import { createCourse, type CourseFields } from '@vetportal/contract/authoring';
import {
  saveChapter,
  saveLesson,
  type AuthoredChapter,
  type AuthoredLesson,
} from '@vetportal/contract/authoring-curriculum';
import { saveQuiz, type QuestionInput } from '@vetportal/contract/authoring-quiz';
import { saveTextLesson } from '@vetportal/contract/text-lessons';
import { createCategory } from '@vetportal/contract/categories';
import { expectOne } from '@vetportal/server/src/platform/db/rows';
import type { LocalClient } from '@vetportal/server/src/platform/http/local-client';
import { fixture } from '../files/fixtures';

/** The ids that identify a chapter in the calls that add a lesson. */
export interface ChapterIds {
  course_id: number;
  course_level1_id: number;
}

/** Valid details for a course, in a category of its own. */
export async function createCourseDetails(
  admin: LocalClient,
  changes: Partial<CourseFields> = {},
): Promise<CourseFields> {
  const category = await admin.call(createCategory, { body: { category_name: randomUUID() } });
  return {
    course_title: 'Mastitis control',
    course_category: category.category_name,
    course_language: 'English',
    course_country: ['India'],
    species: 'Bovine',
    course_description: 'Finding and treating mastitis.',
    speaker: [{ speaker_name: 'Dr Menon', speaker_qualification: '', speaker_description: '' }],
    ...changes,
  };
}

export async function createDraftCourse(
  admin: LocalClient,
  details?: CourseFields,
): Promise<number> {
  const body = { data: details ?? (await createCourseDetails(admin)) };
  const files = { course_image_path: fixture('cover.jpg') };
  return (await admin.call(createCourse, { body, files })).course_id;
}

export async function createDraftChapter(
  admin: LocalClient,
  course_id: number,
  content_name = 'A chapter',
): Promise<ChapterIds> {
  const chapters = await admin.call(saveChapter, { body: { course_id, content_name } });
  return { course_id, course_level1_id: expectOne(chapters.slice(-1)).course_level1_id };
}

function getLastLesson(chapters: AuthoredChapter[], chapter: ChapterIds): AuthoredLesson {
  const { lessons } = expectOne(
    chapters.filter((c) => c.course_level1_id === chapter.course_level1_id),
  );
  return expectOne(lessons.slice(-1));
}

export async function createDraftReading(
  admin: LocalClient,
  chapter: ChapterIds,
  content_name = 'A reading',
): Promise<AuthoredLesson> {
  const data = { ...chapter, content_name, file_type: 'Reading Material' as const };
  const files = { file_url: fixture('reading.pdf') };
  return getLastLesson(await admin.call(saveLesson, { body: { data }, files }), chapter);
}

/** `files` has the pictures that `html` names. */
export async function createDraftText(
  admin: LocalClient,
  chapter: ChapterIds,
  html = '<p>Wash your hands.</p>',
  files: Record<string, File> = {},
): Promise<AuthoredLesson> {
  const data = { ...chapter, content_name: 'Notes', html };
  return getLastLesson(await admin.call(saveTextLesson, { body: { data }, files }), chapter);
}

/** A question whose first option is the correct one. */
export function buildQuestion(question: string, options = ['Right', 'Wrong']): QuestionInput {
  return {
    question,
    quiz_options: options.map((answer_option, index) => ({
      answer_option,
      correct_option: index === 0,
    })),
  };
}

export async function createDraftQuiz(
  admin: LocalClient,
  chapter: ChapterIds,
  questions = [buildQuestion('First?')],
): Promise<AuthoredLesson> {
  const data = { ...chapter, content_name: 'A quiz', questions };
  return getLastLesson(await admin.call(saveQuiz, { body: { data } }), chapter);
}
