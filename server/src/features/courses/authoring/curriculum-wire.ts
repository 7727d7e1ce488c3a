import type { AuthoredChapter, AuthoredQuestion } from '@vetportal/contract/authoring-curriculum';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { found } from '../../../platform/errors';
import type { Files } from '../../../platform/files/files';
import { curriculumOf, questionsOf, type QuizQuestion } from '../curriculum';
import { lessonDuration } from '../durations';
import { questionOnWire } from '../question-wire';
import { courses } from '../tables';

export function authoredQuestion(files: Files, question: QuizQuestion): AuthoredQuestion {
  const shown = questionOnWire(files, question);
  const correct = question.options.filter((option) => option.correct).map(({ id }) => id);
  return {
    ...shown,
    quiz_options: shown.quiz_options.map((option) => ({
      ...option,
      correct_option: correct.includes(option.quiz_details_id),
    })),
  };
}

export async function authoredCurriculum(
  db: Db,
  files: Files,
  courseId: number,
): Promise<AuthoredChapter[]> {
  // Revisions are read before questions, so a concurrent edit cannot pair a new revision with old
  // questions.
  const course = found(await db.select().from(courses).where(eq(courses.id, courseId)), 'course');
  const chapters = await curriculumOf(db, courseId);
  const lessonIds = chapters.flatMap(({ lessons }) => lessons.map(({ id }) => id));
  const questions = await questionsOf(db, ...lessonIds);
  return chapters.map((chapter, chapterIndex) => ({
    course_level1_id: chapter.id,
    sequence_id: chapterIndex + 1,
    content_name: chapter.name,
    chapter_completion: false,
    revision: chapter.revision,
    overall_revision: course.overallRevision,
    lessons: chapter.lessons.map((lesson, lessonIndex) => ({
      course_level2_id: lesson.id,
      sequence_id: lessonIndex + 1,
      content_name: lesson.name,
      file_type: lesson.type,
      duration: lessonDuration(lesson.seconds),
      sas_file_path: files.url(lesson.file),
      has_captions: lesson.hasCaptions,
      completion_status: false,
      quiz_count: lesson.questionCount,
      questions: questions
        .filter(({ lessonId }) => lessonId === lesson.id)
        .map((question) => authoredQuestion(files, question)),
      revision: lesson.revision,
    })),
  }));
}
