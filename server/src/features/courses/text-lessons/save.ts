import type { Validated } from '@vetportal/contract/call';
import { textLessonErrors, type saveTextLesson } from '@vetportal/contract/text-lessons';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireNextRevision } from '../../../platform/db/revisions';
import { ValidationError } from '../../../platform/errors';
import { createThreadProxy } from '../../../platform/threads/threads';
import { requireChapter } from '../authoring/chapters';
import type { FileParts } from '../authoring/file-parts';
import { appendLesson, requireLesson } from '../authoring/lessons';
import { isTextLesson } from '../curriculum';
import { lessons } from '../tables';
import { loadPictureKeys, writeLessonText } from './content';
import { estimateReadingSeconds } from './reading-time';
import type { SanitisedText } from './sanitise';
import type * as sanitiseThread from './sanitise.thread';

type TextLessonInput = Validated<typeof saveTextLesson, 'body'>['data'];

/** Rejects an edit of another kind of lesson, or of an older revision. Returns the next revision. */
async function requireEditable(db: Db, data: TextLessonInput, id: number): Promise<number> {
  const lesson = await requireLesson(db, data.course_id, id);
  if (!isTextLesson(lesson)) {
    throw new ValidationError('Another type of lesson cannot become a text lesson.');
  }
  return requireNextRevision(lesson, data.revision, 'lesson');
}

/** Sanitises the text. Its pictures may only be those sent with it, and the lesson's own. */
export async function prepareLessonText(
  db: Db,
  data: TextLessonInput,
  parts: FileParts,
  accountId: number,
): Promise<SanitisedText> {
  const id = data.course_level2_id;
  // A stale edit may name a picture that has gone. Its author must hear of the other edit first.
  if (id) await requireEditable(db, data, id);
  const savedKeys = id ? await loadPictureKeys(db, id) : [];
  const pictureKeys = Object.fromEntries([
    ...savedKeys.map((key) => [key, key] as const),
    ...[...parts].map(([name, { key }]) => [name, key] as const),
  ]);
  const sanitiser = createThreadProxy<typeof sanitiseThread>(
    new URL('sanitise.thread.ts', import.meta.url),
    { accountId, tooComplex: textLessonErrors.tooLong },
  );
  return sanitiser.sanitiseLessonHtml(data.html, pictureKeys);
}

export async function upsertTextLesson(
  tx: Db,
  data: TextLessonInput,
  content: SanitisedText,
): Promise<void> {
  const { course_id: courseId, course_level2_id: id, content_name: name } = data;
  const { id: chapterId } = await requireChapter(tx, courseId, data.course_level1_id);
  const seconds = estimateReadingSeconds(content.text, content.pictures.length);
  if (!id) {
    const row = { courseId, chapterId, name, seconds, type: 'Reading Material' } as const;
    await writeLessonText(tx, (await appendLesson(tx, row)).id, content);
    return;
  }
  const revision = await requireEditable(tx, data, id);
  await tx.update(lessons).set({ name, seconds, revision }).where(eq(lessons.id, id));
  await writeLessonText(tx, id, content);
}
