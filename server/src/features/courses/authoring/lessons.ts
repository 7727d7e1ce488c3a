import type { saveLesson } from '@vetportal/contract/authoring-curriculum';
import type { Checked } from '@vetportal/contract/call';
import { fileKindOf, type FileLessonType } from '@vetportal/contract/curriculum';
import { wrongFileType } from '@vetportal/contract/limits';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { nextRevision } from '../../../platform/db/revisions';
import { only } from '../../../platform/db/rows';
import { found, UnsupportedTypeError, ValidationError } from '../../../platform/errors';
import type { StoredFile } from '../../../platform/files/files';
import { allowedSeconds } from '../durations';
import { lessons, type Lesson } from '../tables';
import { chapterIn } from './chapters';
import { endOf, lessonsOf, moveAmong } from './ordering';
import { replacement, type Parts } from './replacement';

export async function lessonIn(db: Db, courseId: number, id: number): Promise<Lesson> {
  const thisLesson = and(eq(lessons.id, id), eq(lessons.courseId, courseId));
  return found(await db.select().from(lessons).where(thisLesson), 'lesson');
}

/** Adds a lesson to the end of its chapter. */
export async function appendLesson(
  tx: Db,
  lesson: Omit<typeof lessons.$inferInsert, 'position'>,
): Promise<Lesson> {
  const row = { ...lesson, position: endOf(lessonsOf(lesson.chapterId)) };
  return only(await tx.insert(lessons).values(row).returning());
}

function contentOf(type: FileLessonType, file: StoredFile | undefined) {
  if (!file) throw new ValidationError('A lesson needs a file', { field: 'file_url' });
  const kind = fileKindOf[type];
  if (file.kind !== kind)
    throw new UnsupportedTypeError(wrongFileType([kind]), { field: 'file_url' });
  const seconds =
    type === 'Reading Material' ? allowedSeconds[type] : Math.max(1, Math.round(file.seconds ?? 0));
  return { type, file: file.key, seconds };
}

/** `newCaptions` is WebVTT. Without it the saved captions stay, unless `is_captions_deleted`. */
export async function writeLesson(
  tx: Db,
  { data, ...flags }: Checked<typeof saveLesson, 'body'>,
  parts: Parts,
  newCaptions?: string,
): Promise<void> {
  const { course_id: courseId, course_level2_id: id, content_name: name, file_type: type } = data;
  const chapter = await chapterIn(tx, courseId, data.course_level1_id);
  const keptCaptions = flags.is_captions_deleted ? null : undefined;
  const captions = type === 'Reading Material' ? null : (newCaptions ?? keptCaptions);
  if (!id) {
    const content = contentOf(type, parts.get('file_url'));
    await appendLesson(tx, { courseId, chapterId: chapter.id, name, captions, ...content });
    return;
  }

  const lesson = await lessonIn(tx, courseId, id);
  if (lesson.type === 'Quiz') {
    throw new ValidationError('A quiz cannot become another type of lesson.');
  }
  const revision = nextRevision(lesson, data.revision, 'lesson');
  const file = replacement(parts, 'file_url', flags.is_file_updated);
  if (!file && type !== lesson.type) {
    throw new ValidationError('A lesson needs a new file when its type changes', {
      field: 'file_url',
    });
  }
  await tx
    .update(lessons)
    .set({ name, captions, revision, ...(file && contentOf(type, file)) })
    .where(eq(lessons.id, id));
}

export async function placeLesson(
  tx: Db,
  lesson: Lesson,
  { chapterId, place }: { chapterId: number; place: number },
): Promise<void> {
  await chapterIn(tx, lesson.courseId, chapterId);
  await tx.update(lessons).set({ chapterId }).where(eq(lessons.id, lesson.id));
  await moveAmong(tx, lessonsOf(chapterId), lesson.id, place);
}
