import type { Chapter, CourseDetails } from '@vetportal/contract/learning';
import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { found } from '../../../platform/refusal';
import { courseDuration, lessonDuration, totalSeconds } from '../durations';
import { courses, lessons } from '../tables';
import { isVisible, type Seat, type Study } from './access';
import { cardOnWire, selectCards } from './cards';
import { percentageOf } from './progress';
import { ratingBy } from './ratings';
import { completions } from './tables';
import { isComplete, openChapters } from './unlocking';

type Sources = Pick<Platform, 'db' | 'files'>;

export async function detailsOnWire({ db, files }: Sources, seat: Seat): Promise<CourseDetails> {
  const rows = await selectCards(db, seat.vetId).where(
    and(eq(courses.id, seat.courseId), isVisible),
  );
  const course = found(rows, 'course');
  return {
    ...cardOnWire(files, course),
    credit: course.credit,
    accreditation_number: course.accreditationNumber,
    sas_video_path: files.url(course.previewVideo),
    user_rating: await ratingBy(db, seat),
  };
}

/** Where the vet stopped in each lesson that they left part-way, unless its file has changed. */
async function positionsOf(db: Db, enrolmentId: number): Promise<Map<number, number>> {
  const rows = await db
    .select({ id: lessons.id, position: completions.position })
    .from(completions)
    .innerJoin(
      lessons,
      and(eq(lessons.id, completions.lessonId), eq(lessons.file, completions.positionIn)),
    )
    .where(and(eq(completions.enrolmentId, enrolmentId), gt(completions.position, 0)));
  return new Map(rows.map(({ id, position }) => [id, position]));
}

export async function chaptersOnWire({ db, files }: Sources, study: Study): Promise<Chapter[]> {
  const { course, outline, progress } = study;
  const { completed, lastLessonId } = progress;
  const positions = await positionsOf(db, progress.enrolmentId);
  const open = openChapters(outline, completed, progress.unlocked);
  const all = outline.flatMap((chapter) => chapter.lessons);
  const reachable = all.filter(({ chapterId }) => open.has(chapterId));
  const toContinue =
    reachable.find(({ id }) => id === lastLessonId && positions.has(id)) ??
    reachable.find(({ id }) => !completed.has(id));
  const ofCourse = {
    course_name: course.title,
    course_duration: courseDuration(totalSeconds(all)),
    course_completion: percentageOf(progress, outline),
    user_rating: await ratingBy(db, { vetId: progress.vetId, courseId: course.id }),
  };

  return outline
    .filter((chapter) => chapter.lessons.length > 0)
    .map((chapter, index) => ({
      course_level1_id: chapter.id,
      sequence_id: index + 1,
      content_name: chapter.name,
      chapter_completion: isComplete(chapter, completed),
      locked: !open.has(chapter.id),
      ...ofCourse,
      lessons: chapter.lessons.map((lesson) => ({
        course_level2_id: lesson.id,
        content_name: lesson.name,
        file_type: lesson.type,
        duration: lessonDuration(lesson.seconds),
        quiz_count: lesson.questionCount,
        completion_status: completed.has(lesson.id),
        sas_file_path: open.has(chapter.id) ? files.url(lesson.file) : null,
        has_captions: lesson.hasCaptions,
        position: positions.get(lesson.id) ?? 0,
        continue_here: lesson === toContinue,
      })),
    }));
}
