import { createCourse, setCourseStatus } from '@vetportal/contract/authoring';
import { saveChapter, saveLesson } from '@vetportal/contract/authoring-curriculum';
import { saveQuiz } from '@vetportal/contract/authoring-quiz';
import type { Country } from '@vetportal/contract/countries';
import type { FileLessonType } from '@vetportal/contract/curriculum';
import { saveTextLesson } from '@vetportal/contract/text-lessons';
import { expectOne } from '../platform/db/rows';
import type { LocalClient } from '../platform/http/local-client';
import { readDemoFile, readDemoJson } from './content';
import type { DemoContext } from './context';

export type DemoLesson =
  | { name: string; type: FileLessonType; file: string; captions?: string }
  /** The HTML names each picture by its file's name. */
  | { name: string; type: 'Text'; html: string; pictures: string[] }
  | {
      name: string;
      type: 'Quiz';
      draw?: number;
      questions: {
        question: string;
        explanation?: string;
        options: { text: string; correct: boolean }[];
      }[];
    };

interface DemoCourse {
  title: string;
  category: string;
  language: string;
  countries: Country[];
  species: string;
  description: string;
  outcomes: string[];
  credit?: number;
  published: boolean;
  daysAgo: number;
  image: string;
  previewVideo?: string;
  creators: { name: string; qualification: string; description: string }[];
  chapters: { name: string; lessons: DemoLesson[] }[];
}

const readOptionalFile = (path?: string) => (path ? readDemoFile(path) : undefined);

export async function addCourses(context: DemoContext, file: string): Promise<void> {
  const { admin } = context;
  for (const course of readDemoJson(file) as DemoCourse[]) {
    context.setClockDaysAgo(course.daysAgo);
    const { course_id } = await addCourseDetails(admin, course);
    for (const { name, lessons } of course.chapters) {
      const body = { course_id, content_name: name };
      const { course_level1_id } = expectOne((await admin.call(saveChapter, { body })).slice(-1));
      for (const lesson of lessons) await addLesson(admin, { course_id, course_level1_id }, lesson);
    }
    if (course.published) {
      await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });
    }
  }
}

function addCourseDetails(admin: LocalClient, course: DemoCourse): Promise<{ course_id: number }> {
  const data = {
    course_title: course.title,
    course_category: course.category,
    course_language: course.language,
    course_country: course.countries,
    species: course.species,
    course_description: course.description,
    outcomes: course.outcomes,
    credit: course.credit,
    speaker: course.creators.map((creator) => ({
      speaker_name: creator.name,
      speaker_qualification: creator.qualification,
      speaker_description: creator.description,
    })),
  };
  const files = {
    course_image_path: readDemoFile(course.image),
    course_prevvideo_path: readOptionalFile(course.previewVideo),
  };
  return admin.call(createCourse, { body: { data }, files });
}

export async function addLesson(
  admin: LocalClient,
  chapter: { course_id: number; course_level1_id: number },
  lesson: DemoLesson,
): Promise<void> {
  const lessonFields = { ...chapter, content_name: lesson.name };
  if (lesson.type === 'Quiz') {
    const questions = lesson.questions.map(({ question, explanation, options }) => ({
      question,
      explanation,
      quiz_options: options.map(({ text, correct }) => ({
        answer_option: text,
        correct_option: correct,
      })),
    }));
    await admin.call(saveQuiz, {
      body: { data: { ...lessonFields, questions, draw: lesson.draw } },
    });
    return;
  }
  if (lesson.type === 'Text') {
    await admin.call(saveTextLesson, {
      body: { data: { ...lessonFields, html: await readDemoFile(lesson.html).text() } },
      files: Object.fromEntries(lesson.pictures.map(readDemoFile).map((file) => [file.name, file])),
    });
    return;
  }
  await admin.call(saveLesson, {
    body: { data: { ...lessonFields, file_type: lesson.type } },
    files: { file_url: readDemoFile(lesson.file), captions: readOptionalFile(lesson.captions) },
  });
}
