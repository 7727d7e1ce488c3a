import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { joiners } from '../../../platform/db/search-spellings';
import { defineJob } from '../../../platform/jobs/jobs';
import { readPdfText, UnreadablePdfError } from '../../../platform/pdf-text/pdf-text';
import type { Platform } from '../../../platform/platform';
import { lessons } from '../tables';
import { lessonTexts } from '../text-lessons/tables';
import { toCaptionPassages, type LessonPassage } from './caption-passages';
import { lessonIndexes, lessonPassages } from './tables';

export const indexCourse = defineJob<{ courseId: number }>('index-course');

const fingerprintSql = sql<string>`md5(concat_ws(' ', ${lessons.file}, ${lessons.captions}, ${lessonTexts.text}))`;

const selectContent = (db: Db, condition: SQL | undefined) =>
  db
    .select({
      type: lessons.type,
      file: lessons.file,
      captions: lessons.captions,
      text: lessonTexts.text,
      fingerprint: fingerprintSql,
    })
    .from(lessons)
    .leftJoin(lessonTexts, eq(lessonTexts.lessonId, lessons.id))
    .where(condition);

type Content = Awaited<ReturnType<typeof selectContent>>[number];

async function readPassages(
  { files, log }: Platform,
  { type, file, captions, text }: Content,
): Promise<LessonPassage[]> {
  if (text) return [{ place: 0, text: text.replace(/\s+/g, ' ') }];
  if (type !== 'Reading Material' || !file) return toCaptionPassages(captions ?? '');
  const pages = await readPdfText(await files.read(file)).catch((err: unknown) => {
    if (!(err instanceof UnreadablePdfError)) throw err;
    log.warn({ err, file }, "A lesson's text could not be read");
    return [];
  });
  return pages.map((page, index) => ({ place: index + 1, text: page }));
}

async function indexLesson(platform: Platform, lessonId: number): Promise<void> {
  const thisLesson = eq(lessons.id, lessonId);
  const [content] = await selectContent(platform.db, thisLesson);
  if (!content) return;
  const { fingerprint } = content;
  const passages = await readPassages(platform, content);
  await platform.db.transaction(async (tx) => {
    const unchanged = and(thisLesson, eq(fingerprintSql, fingerprint));
    if ((await selectContent(tx, unchanged).for('no key update', { of: lessons })).length === 0)
      return;
    await tx
      .insert(lessonIndexes)
      .values({ lessonId, fingerprint })
      .onConflictDoUpdate({ target: lessonIndexes.lessonId, set: { fingerprint } });
    await tx.delete(lessonPassages).where(eq(lessonPassages.lessonId, lessonId));
    await tx.execute(sql`
      insert into ${lessonPassages} (lesson_id, place, text, folded)
      select ${lessonId}::int, place, text, fold(translate(text, ${joiners}, ''))
      from json_to_recordset(${JSON.stringify(passages)}::text::json) as passage (place int, text text)
      where text <> ''`);
  });
}

/** Quizzes are left out, since a question may be seen only in an attempt. */
const selectOutdated = (db: Db, condition?: SQL) =>
  db
    .select({ id: lessons.id, courseId: lessons.courseId })
    .from(lessons)
    .leftJoin(lessonTexts, eq(lessonTexts.lessonId, lessons.id))
    .leftJoin(lessonIndexes, eq(lessonIndexes.lessonId, lessons.id))
    .where(
      and(
        condition,
        ne(lessons.type, 'Quiz'),
        sql`${lessonIndexes.fingerprint} is distinct from ${fingerprintSql}`,
      ),
    );

export async function indexCourseLessons(platform: Platform, courseId: number): Promise<void> {
  for (const { id } of await selectOutdated(platform.db, eq(lessons.courseId, courseId)))
    await indexLesson(platform, id);
}

/** Queues each course that has a changed lesson. Without an id, it covers upgrades and lost jobs. */
export async function queueLessonIndexing(
  tx: Db,
  { jobs }: Pick<Platform, 'jobs'>,
  onlyCourseId?: number,
): Promise<void> {
  const outdated = await selectOutdated(
    tx,
    onlyCourseId ? eq(lessons.courseId, onlyCourseId) : undefined,
  );
  for (const courseId of new Set(outdated.map((lesson) => lesson.courseId))) {
    await jobs.add(tx, indexCourse, { courseId }, { priority: onlyCourseId ? 0 : -1 });
  }
}
