import type { AuthoredChapter, AuthoredQuestion } from '@vetportal/contract/authoring-curriculum';
import type { Db } from '../../../platform/db/database';
import type { Files } from '../../../platform/files/files';
import { curriculumOf, isSingleSelect, questionsOf, type QuizQuestion } from '../curriculum';
import { lessonDuration } from '../durations';

export function authoredQuestion(files: Files, question: QuizQuestion): AuthoredQuestion {
  return {
    quiz_id: question.id,
    question: question.text,
    single_select: isSingleSelect(question),
    sas_ques_image_path: files.url(question.image),
    quiz_options: question.options.map((option) => ({
      quiz_details_id: option.id,
      answer_option: option.text,
      sas_ans_image_path: files.url(option.image),
      correct_option: option.correct,
    })),
  };
}

export async function authoredCurriculum(
  db: Db,
  files: Files,
  courseId: number,
): Promise<AuthoredChapter[]> {
  // Revisions are read first, so that none is newer than the questions it stands for.
  const chapters = await curriculumOf(db, courseId);
  const lessonIds = chapters.flatMap(({ lessons }) => lessons.map(({ id }) => id));
  const questions = await questionsOf(db, ...lessonIds);
  return chapters.map((chapter, chapterIndex) => ({
    course_level1_id: chapter.id,
    sequence_id: chapterIndex + 1,
    content_name: chapter.name,
    chapter_completion: false,
    revision: chapter.revision,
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
