import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { issueCertificates } from '../../certificates';
import { curriculumOf, type ChapterOutline } from '../curriculum';
import type { Course } from '../tables';
import { percentage } from './percentage';
import { completions, enrolments, unlocks } from './tables';
import { openChapters } from './unlocking';

/** How far one enrolled vet has come. */
export interface Progress {
  enrolmentId: number;
  vetId: number;
  finished: boolean;
  lastLessonId: number | null;
  completed: Set<number>;
  unlocked: Set<number>;
}

/** Of every vet enrolled in a course, or else of one, in a single statement. */
export async function progressIn(db: Db, courseId: number, vetId?: number): Promise<Progress[]> {
  const completed = db
    .select({ id: completions.lessonId })
    .from(completions)
    .where(eq(completions.enrolmentId, enrolments.id));
  const unlocked = db
    .select({ id: unlocks.chapterId })
    .from(unlocks)
    .where(eq(unlocks.enrolmentId, enrolments.id));
  const ofVet = vetId === undefined ? undefined : eq(enrolments.accountId, vetId);
  const rows = await db
    .select({
      enrolmentId: enrolments.id,
      vetId: enrolments.accountId,
      finished: sql<boolean>`${enrolments.finishedAt} is not null`,
      lastLessonId: enrolments.lastLessonId,
      completed: sql<number[]>`array${completed}`,
      unlocked: sql<number[]>`array${unlocked}`,
    })
    .from(enrolments)
    .where(and(eq(enrolments.courseId, courseId), ofVet));
  return rows.map((row) => ({
    ...row,
    completed: new Set(row.completed),
    unlocked: new Set(row.unlocked),
  }));
}

export function percentageOf(progress: Progress, outline: ChapterOutline[]): number {
  const lessons = outline.flatMap((chapter) => chapter.lessons);
  const completed = lessons.filter(({ id }) => progress.completed.has(id)).length;
  return percentage({ completed, lessons: lessons.length, finished: progress.finished });
}

/** Stores what these vets' progress has earned them: unlocked chapters, and the certificate. */
export async function grantWhatIsEarned(
  tx: Db,
  { course, outline }: { course: Course; outline: ChapterOutline[] },
  learners: Progress[],
  now: Date,
): Promise<void> {
  const opened = learners.flatMap(({ enrolmentId, completed, unlocked }) =>
    [...openChapters(outline, completed, unlocked)]
      .filter((chapterId) => !unlocked.has(chapterId))
      .map((chapterId) => ({ enrolmentId, chapterId })),
  );
  if (opened.length > 0) {
    const enrolmentIds = asArray(opened.map((each) => each.enrolmentId));
    const chapterIds = asArray(opened.map((each) => each.chapterId));
    await tx
      .insert(unlocks)
      .select(sql`select * from unnest(${enrolmentIds}, ${chapterIds})`)
      .onConflictDoNothing();
  }

  const finishers = learners.filter(
    (each) => !each.finished && percentageOf(each, outline) === 100,
  );
  if (finishers.length === 0) return;
  await tx
    .update(enrolments)
    .set({ finishedAt: now })
    .where(sql`${enrolments.id} = any(${asArray(finishers.map((each) => each.enrolmentId))})`);
  const vetIds = finishers.map((each) => each.vetId);
  await issueCertificates(tx, vetIds, { ...course, kind: 'course' }, now);
}

// One parameter however many ids there are, since a statement can have only so many.
const asArray = (ids: number[]) => sql`${`{${ids.join()}}`}::int[]`;

/**
 * Call it after a chapter or a lesson is added, moved or deleted, with the course's row still
 * locked: vets hold that row shared while they record progress, so none is recorded meanwhile.
 * A vet whose last unfinished lesson was deleted has finished, and gets the certificate.
 */
export async function afterCurriculumChange(tx: Db, course: Course, now: Date): Promise<void> {
  const learners = await progressIn(tx, course.id);
  if (learners.length === 0) return;
  await grantWhatIsEarned(
    tx,
    { course, outline: await curriculumOf(tx, course.id) },
    learners,
    now,
  );
}
