import type { Answer } from '@vetportal/contract/call';
import type { Chapter, CourseDetails, viewCourse } from '@vetportal/contract/learning';
import { and, eq, sql } from 'drizzle-orm';
import { prepared } from '../../../platform/db/prepared';
import { found } from '../../../platform/errors';
import type { Files } from '../../../platform/files/files';
import type { Platform } from '../../../platform/platform';
import { courseDuration, lessonDuration, totalSeconds } from '../durations';
import { courses, lessons } from '../tables';
import { isVisible, lookingInto, theCourse, type Seat, type Study } from './access';
import { cardOnWire, selectCards, theVet } from './cards';
import { percentageOf } from './progress';
import { ownRating } from './ratings';
import { completions, enrolments } from './tables';
import { isComplete, openChapters } from './unlocking';

type Sources = Pick<Platform, 'db' | 'files'>;

const readCard = prepared((db) =>
  selectCards(db, theVet).where(and(eq(courses.id, theCourse), isVisible)),
);
const readRest = prepared((db) => {
  const { credit, accreditationNumber, previewVideo } = courses;
  return db
    .select({ credit, accreditationNumber, previewVideo, rating: sql<number | null>`${ownRating}` })
    .from(courses)
    .where(eq(courses.id, theCourse));
});

export async function detailsOnWire({ db, files }: Sources, seat: Seat): Promise<CourseDetails> {
  const card = found(await readCard(db, { ...seat }), 'course');
  const course = found(await readRest(db, { ...seat }), 'course');
  return {
    ...cardOnWire(files, card),
    credit: course.credit,
    accreditation_number: course.accreditationNumber,
    sas_video_path: files.url(course.previewVideo),
    user_rating: course.rating,
  };
}

interface Marks {
  rating: number | null;
  /** The saved position in each partly viewed lesson, unless its file has been replaced. */
  positions: [lessonId: number, position: number][];
}

const lookIntoWithMarks = lookingInto<Marks>(
  sql`${ownRating} as rating`,
  sql`(select coalesce(json_agg(json_build_array(${lessons.id}, ${completions.position})), '[]')
    from ${completions} join ${lessons}
      on ${lessons.id} = ${completions.lessonId} and ${lessons.file} = ${completions.positionIn}
    where ${completions.enrolmentId} = ${enrolments.id} and ${completions.position} > 0) as positions`,
);

/** The chapters for a vet who is enrolled, and the details for one who is not. */
export async function courseOnWire(
  sources: Sources,
  seat: Seat,
): Promise<Answer<typeof viewCourse>> {
  const { progress, ...look } = await lookIntoWithMarks(sources.db, seat);
  if (!progress) return { data: await detailsOnWire(sources, seat) };
  return chaptersOnWire(sources.files, { ...look, progress });
}

function chaptersOnWire(files: Files, study: Study & Marks): Chapter[] {
  const { course, outline, progress } = study;
  const { completed, lastLessonId } = progress;
  const positions = new Map(study.positions);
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
    user_rating: study.rating,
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
        file_id: open.has(chapter.id) ? lesson.file : null,
        has_captions: lesson.hasCaptions,
        position: positions.get(lesson.id) ?? 0,
        continue_here: lesson === toContinue,
      })),
    }));
}
