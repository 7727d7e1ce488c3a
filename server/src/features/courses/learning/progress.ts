import { sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { accounts } from '../../accounts';
import { issueCertificates } from '../../certificates';
import { loadCurriculum, type ChapterOutline } from '../curriculum';
import type { Course } from '../tables';
import { calculatePercentage } from './percentage';
import { completions, enrolments, unlocks } from './tables';
import { getUnlocksAfterEdit } from './unlocking';

/** One enrolled vet's progress through a course. */
export interface Progress {
  enrolmentId: number;
  vetId: number;
  finished: boolean;
  lastLessonId: number | null;
  completed: Set<number>;
  unlocked: Set<number>;
}

/** The fields of a course that decide when its certificate is earned, or go on it. */
export type CertificateCourse = Pick<
  Course,
  'id' | 'title' | 'credit' | 'accreditationNumber' | 'rules' | 'sourceWebinarId'
>;

export type ProgressRow = Omit<Progress, 'completed' | 'unlocked'> &
  Record<'completed' | 'unlocked', number[]>;

/** A `ProgressRow`, as JSON, for the enrolment in the outer query. */
export const progressJsonSql = sql`json_build_object(
  'enrolmentId', ${enrolments.id},
  'vetId', ${enrolments.accountId},
  'finished', ${enrolments.finishedAt} is not null,
  'lastLessonId', ${enrolments.lastLessonId},
  'completed', array(select ${completions.lessonId} from ${completions}
    where ${completions.enrolmentId} = ${enrolments.id}),
  'unlocked', array(select ${unlocks.chapterId} from ${unlocks}
    where ${unlocks.enrolmentId} = ${enrolments.id}))`;

export function toProgress(row: ProgressRow): Progress {
  return { ...row, completed: new Set(row.completed), unlocked: new Set(row.unlocked) };
}

/** Loads the progress of every enrolled vet in a single statement. */
export async function listCourseProgress(db: Db, courseId: number): Promise<Progress[]> {
  const { rows } = await db.execute<{ progress: ProgressRow }>(sql`
    select ${progressJsonSql} as progress from ${enrolments} where ${enrolments.courseId} = ${courseId}`);
  return rows.map((row) => toProgress(row.progress));
}

export function getCompletionPercentage(progress: Progress, outline: ChapterOutline[]): number {
  const lessons = outline.flatMap((chapter) => chapter.lessons);
  const completed = lessons.filter(({ id }) => progress.completed.has(id)).length;
  return calculatePercentage({ completed, lessons: lessons.length, finished: progress.finished });
}

/** Unlocks chapters permanently: no later edit of the course locks them again. */
export async function unlockChapters(
  tx: Db,
  earned: { progress: Progress; chapterIds: number[] }[],
): Promise<void> {
  const added = earned.flatMap(({ progress: { enrolmentId, unlocked }, chapterIds }) =>
    chapterIds.filter((id) => !unlocked.has(id)).map((chapterId) => ({ enrolmentId, chapterId })),
  );
  if (added.length === 0) return;
  const enrolmentIds = intArraySql(added.map((each) => each.enrolmentId));
  const chapterIds = intArraySql(added.map((each) => each.chapterId));
  await tx
    .insert(unlocks)
    .select(sql`select * from unnest(${enrolmentIds}, ${chapterIds})`)
    .onConflictDoNothing();
}

const isFinishing = (progress: Progress, outline: ChapterOutline[]) =>
  !progress.finished && getCompletionPercentage(progress, outline) === 100;

/** Marks the course finished, and issues a certificate, for each vet with no lesson left. */
export async function finishIfComplete(
  tx: Db,
  { course, outline }: { course: CertificateCourse; outline: ChapterOutline[] },
  learners: Progress[],
  now: Date,
): Promise<void> {
  const finishers = learners.filter((each) => isFinishing(each, outline));
  if (finishers.length === 0) return;
  await tx
    .update(enrolments)
    .set({ finishedAt: now })
    .where(sql`${enrolments.id} = any(${intArraySql(finishers.map((each) => each.enrolmentId))})`);
  const vetIds = finishers.map((each) => each.vetId);
  const evaluationRequired = course.rules.evaluation_required;
  await issueCertificates(tx, vetIds, { ...course, kind: 'course', evaluationRequired }, now);
}

// One array parameter, because PostgreSQL limits the number of parameters in a statement.
export const intArraySql = (ids: number[]) => sql`${`{${ids.join()}}`}::int[]`;

/**
 * Call this after a chapter or lesson is added, moved or deleted, with the course's row still
 * locked. Progress updates need a shared lock on that row, so none can run meanwhile.
 * A vet whose last unfinished lesson was deleted has finished, and gets the certificate.
 */
export async function applyUnlocksAndCompletion(tx: Db, course: Course, now: Date): Promise<void> {
  const learners = await listCourseProgress(tx, course.id);
  if (learners.length === 0) return;
  const outline = await loadCurriculum(tx, course.id);
  const getNewUnlocks = (progress: Progress) =>
    getUnlocksAfterEdit(outline, progress).filter((id) => !progress.unlocked.has(id));
  const affected = await lockAccounts(
    tx,
    learners.filter((each) => isFinishing(each, outline) || getNewUnlocks(each).length > 0),
  );
  await unlockChapters(
    tx,
    affected.map((progress) => ({ progress, chapterIds: getNewUnlocks(progress) })),
  );
  await finishIfComplete(tx, { course, outline }, affected, now);
}

/** Blocks deletion of these accounts until `tx` ends, and drops any that are already deleted. */
export async function lockAccounts(tx: Db, learners: Progress[]): Promise<Progress[]> {
  if (learners.length === 0) return [];
  const rows = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(sql`${accounts.id} = any(${intArraySql(learners.map((each) => each.vetId))})`)
    .orderBy(accounts.id)
    .for('no key update');
  const existing = new Set(rows.map(({ id }) => id));
  return learners.filter(({ vetId }) => existing.has(vetId));
}
