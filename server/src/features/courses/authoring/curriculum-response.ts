import type { AuthoredChapter, AuthoredQuestion } from '@vetportal/contract/authoring-curriculum';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { firstOrNotFound } from '../../../platform/errors';
import type { Files } from '../../../platform/files/files';
import { isTextLesson, loadCurriculum, loadQuestions, type QuizQuestion } from '../curriculum';
import { formatLessonDuration } from '../durations';
import { toQuestionResponse } from '../question-response';
import { courses } from '../tables';

export function toAuthoredQuestionResponse(files: Files, question: QuizQuestion): AuthoredQuestion {
  const response = toQuestionResponse(files, question);
  const correctIds = question.options.filter((option) => option.correct).map(({ id }) => id);
  return {
    ...response,
    explanation: question.explanation,
    quiz_options: response.quiz_options.map((option) => ({
      ...option,
      correct_option: correctIds.includes(option.quiz_details_id),
    })),
  };
}

export async function loadAuthoredCurriculum(
  db: Db,
  files: Files,
  courseId: number,
): Promise<AuthoredChapter[]> {
  // Revisions are read before questions, so a concurrent edit cannot pair a new revision with old
  // questions.
  const course = firstOrNotFound(
    await db.select().from(courses).where(eq(courses.id, courseId)),
    'course',
  );
  const chapters = await loadCurriculum(db, courseId);
  const lessonIds = chapters.flatMap(({ lessons }) => lessons.map(({ id }) => id));
  const questions = await loadQuestions(db, ...lessonIds);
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
      duration: formatLessonDuration(lesson.seconds),
      sas_file_path: files.url(lesson.file),
      has_captions: lesson.hasCaptions,
      is_text: isTextLesson(lesson),
      completion_status: false,
      quiz_count: lesson.questionCount,
      questions: questions
        .filter(({ lessonId }) => lessonId === lesson.id)
        .map((question) => toAuthoredQuestionResponse(files, question)),
      draw: lesson.draw,
      revision: lesson.revision,
    })),
  }));
}
