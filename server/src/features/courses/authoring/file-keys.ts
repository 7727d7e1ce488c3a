import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { courses, lessons, options, questions } from '../tables';
import { lessonPictures } from '../text-lessons/tables';

/** The keys of all files that a course uses, including those of its lessons and quizzes. */
export async function loadCourseFileKeys(db: Db, courseId: number): Promise<Set<string>> {
  const rows = await db
    .selectDistinct({
      image: courses.image,
      previewVideo: courses.previewVideo,
      lesson: lessons.file,
      picture: lessonPictures.file,
      question: questions.image,
      option: options.image,
    })
    .from(courses)
    .leftJoin(lessons, eq(lessons.courseId, courses.id))
    .leftJoin(lessonPictures, eq(lessonPictures.lessonId, lessons.id))
    .leftJoin(questions, eq(questions.lessonId, lessons.id))
    .leftJoin(options, eq(options.questionId, questions.id))
    .where(eq(courses.id, courseId));
  return new Set(rows.flatMap((row) => Object.values(row)).filter((key) => key !== null));
}
