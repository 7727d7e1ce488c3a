import type { ResponseOf } from '@vetportal/contract/call';
import type { LessonType } from '@vetportal/contract/curriculum';
import type { Chapter, CourseDetails, viewCourse } from '@vetportal/contract/learning';
import type { PlayedRange } from '@vetportal/contract/played-ranges';
import { and, eq, sql } from 'drizzle-orm';
import {
  renditionsSql,
  toPlayableUrl,
  toRenditionsResponse,
  type StoredRenditions,
} from '../../../platform/conversions/playable';
import { prepareQuery } from '../../../platform/db/prepared';
import { firstOrNotFound } from '../../../platform/errors';
import type { Files } from '../../../platform/files/files';
import type { Platform } from '../../../platform/platform';
import { loadCertificateOutlook } from '../../certificates';
import { hasEvaluatedSql } from '../../evaluations';
import {
  isTextLesson,
  outlineJsonSql,
  type ChapterOutline,
  type LessonOutline,
} from '../curriculum';
import { formatCourseDuration, formatLessonDuration, sumSeconds } from '../durations';
import { courses, lessons } from '../tables';
import {
  isVisible,
  createCourseStateLoader,
  courseIdParam,
  type EnrolmentKey,
  type EnrolledCourse,
} from './access';
import { toCourseCardResponse, selectCards, vetIdParam } from './cards';
import { getCompletionPercentage } from './progress';
import { ownRatingSql } from './ratings';
import { completions, enrolments, playbacks } from './tables';
import { isComplete, getOpenChapterIds } from './unlocking';
import { getRequiredSeconds, recordingTypes } from './watched-time';

type Dependencies = Pick<Platform, 'db' | 'files'>;

const cardQuery = prepareQuery((db) =>
  selectCards(db, vetIdParam).where(and(eq(courses.id, courseIdParam), isVisible)),
);

const extraDetailsQuery = prepareQuery((db) => {
  const { accreditationNumber, rules, previewVideo } = courses;
  return db
    .select({
      accreditationNumber,
      rules,
      previewVideo,
      outcomes: courses.outcomes,
      // With its table's name, which Drizzle leaves out of a query that has no join.
      renditions: renditionsSql(sql`${courses}.preview_video`),
      outline: sql<ChapterOutline[]>`${outlineJsonSql(courseIdParam)}`,
      sourceWebinarId: courses.sourceWebinarId,
      evaluated: sql<boolean>`${hasEvaluatedSql(vetIdParam, { kind: 'course', id: courseIdParam })}`,
      rating: sql<number | null>`${ownRatingSql}`,
    })
    .from(courses)
    .where(eq(courses.id, courseIdParam));
});

const hasLessons = (chapter: ChapterOutline) => chapter.lessons.length > 0;

const toOutlineChapter = (chapter: ChapterOutline, index: number) => ({
  course_level1_id: chapter.id,
  sequence_id: index + 1,
  content_name: chapter.name,
});

const toOutlineLesson = (lesson: LessonOutline) => ({
  course_level2_id: lesson.id,
  content_name: lesson.name,
  file_type: lesson.type,
  duration: formatLessonDuration(lesson.seconds),
  quiz_count: Math.min(lesson.questionCount, lesson.draw ?? Infinity),
  is_text: isTextLesson(lesson),
});

export async function loadCourseDetails(
  { db, files }: Dependencies,
  enrolmentKey: EnrolmentKey,
): Promise<CourseDetails> {
  const card = firstOrNotFound(await cardQuery(db, { ...enrolmentKey }), 'course');
  const course = firstOrNotFound(await extraDetailsQuery(db, { ...enrolmentKey }), 'course');
  const types = course.outline.flatMap((chapter) => chapter.lessons.map(({ type }) => type));
  return {
    ...toCourseCardResponse(files, card),
    outcomes: course.outcomes,
    outline: course.outline.filter(hasLessons).map((chapter, index) => ({
      ...toOutlineChapter(chapter, index),
      lessons: chapter.lessons.map(toOutlineLesson),
    })),
    accreditation_number: course.accreditationNumber,
    rules: course.rules,
    has_recordings: types.some((type) => (recordingTypes as readonly LessonType[]).includes(type)),
    has_quizzes: types.includes('Quiz'),
    evaluated: course.evaluated,
    certificate_outlook: await loadCertificateOutlook(db, enrolmentKey.vetId, {
      ...course,
      kind: 'course',
      id: enrolmentKey.courseId,
      credit: card.credit,
    }),
    sas_video_path: toPlayableUrl(files, course.previewVideo, course.renditions),
    video_renditions: toRenditionsResponse(files, course.renditions),
    user_rating: course.rating,
  };
}

interface RatingAndPositions {
  /** By the key of each video. */
  renditions: Partial<Record<string, StoredRenditions | null>>;
  rating: number | null;
  /** The saved position in each completed lesson, unless its file has been replaced. */
  positions: [lessonId: number, position: number][];
  /** Likewise for the recordings that had to be played. A position above is the later one. */
  playbacks: { lessonId: number; position: number; played: PlayedRange[] }[];
}

const loadStateWithPositions = createCourseStateLoader<RatingAndPositions>(
  sql`${ownRatingSql} as rating`,
  sql`(select coalesce(json_object_agg(${lessons.file}, ${renditionsSql(lessons.file)}), '{}') from ${lessons}
    where ${lessons.courseId} = ${courses.id} and ${lessons.type} = 'Video') as renditions`,
  sql`(select coalesce(json_agg(json_build_array(${lessons.id}, ${completions.position})), '[]')
    from ${completions} join ${lessons}
      on ${lessons.id} = ${completions.lessonId} and ${lessons.file} = ${completions.positionIn}
    where ${completions.enrolmentId} = ${enrolments.id}) as positions`,
  sql`(select coalesce(json_agg(json_build_object('lessonId', ${lessons.id},
      'position', ${playbacks.position}, 'played', ${playbacks.played})), '[]')
    from ${playbacks} join ${lessons}
      on ${lessons.id} = ${playbacks.lessonId} and ${lessons.file} = ${playbacks.playedIn}
    where ${playbacks.enrolmentId} = ${enrolments.id}) as playbacks`,
);

/** The chapters for a vet who is enrolled, and the details for one who is not. */
export async function loadCourseView(
  dependencies: Dependencies,
  enrolmentKey: EnrolmentKey,
): Promise<ResponseOf<typeof viewCourse>> {
  const { progress, ...state } = await loadStateWithPositions(dependencies.db, enrolmentKey);
  if (!progress) return { data: await loadCourseDetails(dependencies, enrolmentKey) };
  return toChaptersResponse(dependencies.files, { ...state, progress });
}

function toChaptersResponse(
  files: Files,
  enrolled: EnrolledCourse & RatingAndPositions,
): Chapter[] {
  const { course, outline, progress } = enrolled;
  const { completed, lastLessonId } = progress;
  const playbackByLesson = new Map(enrolled.playbacks.map((each) => [each.lessonId, each]));
  const positions = new Map(enrolled.positions);
  const getPosition = (id: number) => positions.get(id) ?? playbackByLesson.get(id)?.position ?? 0;
  const openChapterIds = getOpenChapterIds(outline, completed, progress.unlocked);
  const allLessons = outline.flatMap((chapter) => chapter.lessons);
  const openLessons = allLessons.filter(({ chapterId }) => openChapterIds.has(chapterId));
  const toContinue =
    openLessons.find(({ id }) => id === lastLessonId && getPosition(id) > 0) ??
    openLessons.find(({ id }) => !completed.has(id));
  function toFileFields(key: string | null) {
    const stored = key ? enrolled.renditions[key] : null;
    return {
      file_id: key,
      sas_file_path: toPlayableUrl(files, key, stored),
      renditions: toRenditionsResponse(files, stored),
      sas_poster_path: files.url(stored?.poster ?? null),
    };
  }
  const courseFields = {
    course_name: course.title,
    course_duration: formatCourseDuration(sumSeconds(allLessons)),
    course_completion: getCompletionPercentage(progress, outline),
    rules: course.rules,
    user_rating: enrolled.rating,
  };

  // `Object.assign`, because spreading these objects takes a tenth of the call's CPU time.
  const toLesson = (lesson: LessonOutline, isOpen: boolean) =>
    Object.assign(toOutlineLesson(lesson), toFileFields(isOpen ? lesson.file : null), {
      completion_status: completed.has(lesson.id),
      has_captions: lesson.hasCaptions,
      position: getPosition(lesson.id),
      required_seconds: completed.has(lesson.id) ? 0 : getRequiredSeconds(lesson, course.rules),
      played: playbackByLesson.get(lesson.id)?.played ?? [],
      continue_here: lesson === toContinue,
    });
  return outline.filter(hasLessons).map((chapter, index) =>
    Object.assign(toOutlineChapter(chapter, index), courseFields, {
      chapter_completion: isComplete(chapter, completed),
      locked: !openChapterIds.has(chapter.id),
      lessons: chapter.lessons.map((lesson) => toLesson(lesson, openChapterIds.has(chapter.id))),
    }),
  );
}
