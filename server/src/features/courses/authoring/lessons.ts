import type { saveLesson } from '@vetportal/contract/authoring-curriculum';
import type { Validated } from '@vetportal/contract/call';
import { lessonFileKinds, type FileLessonType } from '@vetportal/contract/curriculum';
import { formatFileTypeError } from '@vetportal/contract/limits';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireNextRevision } from '../../../platform/db/revisions';
import { expectOne } from '../../../platform/db/rows';
import { firstOrNotFound, UnsupportedTypeError, ValidationError } from '../../../platform/errors';
import type { StoredFile } from '../../../platform/files/files';
import { isTextLesson } from '../curriculum';
import { nominalSeconds } from '../durations';
import { lessons, type Lesson } from '../tables';
import { requireChapter } from './chapters';
import { nextPositionSql, getLessonSiblings, moveSibling } from './ordering';
import { getReplacementFile, type FileParts } from './file-parts';

export async function requireLesson(db: Db, courseId: number, id: number): Promise<Lesson> {
  const thisLesson = and(eq(lessons.id, id), eq(lessons.courseId, courseId));
  return firstOrNotFound(await db.select().from(lessons).where(thisLesson), 'lesson');
}

/** Adds a lesson to the end of its chapter. */
export async function appendLesson(
  tx: Db,
  lesson: Omit<typeof lessons.$inferInsert, 'position'>,
): Promise<Lesson> {
  const row = { ...lesson, position: nextPositionSql(getLessonSiblings(lesson.chapterId)) };
  return expectOne(await tx.insert(lessons).values(row).returning());
}

export function toContentColumns(
  type: FileLessonType,
  file: StoredFile | undefined,
): Pick<Lesson, 'type' | 'file' | 'seconds'> {
  if (!file) throw new ValidationError('A lesson needs a file', { field: 'file_url' });
  const kind = lessonFileKinds[type];
  if (file.kind !== kind)
    throw new UnsupportedTypeError(formatFileTypeError([kind]), { field: 'file_url' });
  const seconds =
    type === 'Reading Material' ? nominalSeconds[type] : Math.max(1, Math.round(file.seconds ?? 0));
  return { type, file: file.key, seconds };
}

/** `newCaptions` is WebVTT. Without it the saved captions stay, unless `is_captions_deleted`. */
export async function upsertLesson(
  tx: Db,
  { data, ...flags }: Validated<typeof saveLesson, 'body'>,
  parts: FileParts,
  newCaptions?: string,
): Promise<void> {
  const { course_id: courseId, course_level2_id: id, content_name: name, file_type: type } = data;
  const chapter = await requireChapter(tx, courseId, data.course_level1_id);
  const fallbackCaptions = flags.is_captions_deleted ? null : undefined;
  const captions = type === 'Reading Material' ? null : (newCaptions ?? fallbackCaptions);
  if (!id) {
    const content = toContentColumns(type, parts.get('file_url'));
    await appendLesson(tx, { courseId, chapterId: chapter.id, name, captions, ...content });
    return;
  }

  const lesson = await requireLesson(tx, courseId, id);
  if (lesson.type === 'Quiz') {
    throw new ValidationError('A quiz cannot become another type of lesson.');
  }
  const revision = requireNextRevision(lesson, data.revision, 'lesson');
  const file = getReplacementFile(parts, 'file_url', flags.is_file_updated);
  if (isTextLesson(lesson) && (file || type !== lesson.type)) {
    throw new ValidationError('A text lesson cannot become another type of lesson.');
  }
  if (!file && type !== lesson.type) {
    throw new ValidationError('A lesson needs a new file when its type changes', {
      field: 'file_url',
    });
  }
  await tx
    .update(lessons)
    .set({ name, captions, revision, ...(file && toContentColumns(type, file)) })
    .where(eq(lessons.id, id));
}

export async function moveLessonTo(
  tx: Db,
  lesson: Lesson,
  { chapterId, place }: { chapterId: number; place: number },
): Promise<void> {
  await requireChapter(tx, lesson.courseId, chapterId);
  await tx.update(lessons).set({ chapterId }).where(eq(lessons.id, lesson.id));
  await moveSibling(tx, getLessonSiblings(chapterId), lesson.id, place);
}
