import { randomUUID } from 'node:crypto';
import { createCourse, type CourseFields } from '@vetportal/contract/authoring';
import {
  saveChapter,
  saveLesson,
  type AuthoredChapter,
  type AuthoredLesson,
} from '@vetportal/contract/authoring-curriculum';
import { saveQuiz, type QuestionEntry } from '@vetportal/contract/authoring-quiz';
import { createCategory } from '@vetportal/contract/categories';
import { only } from '@vetportal/server/src/platform/db/rows';
import type { LocalClient } from '@vetportal/server/src/platform/http/local-client';
import { fixture } from '../files/fixtures';

/** The ids that identify a chapter in the calls that add a lesson. */
export interface InChapter {
  course_id: number;
  course_level1_id: number;
}

/** Valid details for a course, in a category of its own. */
export async function courseDetails(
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

export async function draftCourse(admin: LocalClient, details?: CourseFields): Promise<number> {
  const body = { data: details ?? (await courseDetails(admin)) };
  const files = { course_image_path: fixture('cover.jpg') };
  return (await admin.call(createCourse, { body, files })).course_id;
}

export async function draftChapter(
  admin: LocalClient,
  course_id: number,
  content_name = 'A chapter',
): Promise<InChapter> {
  const chapters = await admin.call(saveChapter, { body: { course_id, content_name } });
  return { course_id, course_level1_id: only(chapters.slice(-1)).course_level1_id };
}

function lastIn(chapters: AuthoredChapter[], chapter: InChapter): AuthoredLesson {
  const { lessons } = only(chapters.filter((c) => c.course_level1_id === chapter.course_level1_id));
  return only(lessons.slice(-1));
}

export async function draftReading(
  admin: LocalClient,
  chapter: InChapter,
  content_name = 'A reading',
): Promise<AuthoredLesson> {
  const data = { ...chapter, content_name, file_type: 'Reading Material' as const };
  const files = { file_url: fixture('reading.pdf') };
  return lastIn(await admin.call(saveLesson, { body: { data }, files }), chapter);
}

/** A question whose first option is the correct one. */
export function questionEntry(question: string, options = ['Right', 'Wrong']): QuestionEntry {
  return {
    question,
    quiz_options: options.map((answer_option, index) => ({
      answer_option,
      correct_option: index === 0,
    })),
  };
}

export async function draftQuiz(
  admin: LocalClient,
  chapter: InChapter,
  questions = [questionEntry('First?')],
): Promise<AuthoredLesson> {
  const data = { ...chapter, content_name: 'A quiz', questions };
  return lastIn(await admin.call(saveQuiz, { body: { data } }), chapter);
}
