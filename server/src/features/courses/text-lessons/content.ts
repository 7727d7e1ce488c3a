import type { LessonText } from '@vetportal/contract/text-lessons';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { firstOrNotFound } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { lessons } from '../tables';
import type { SanitisedText } from './sanitise';
import { lessonPictures, lessonTexts } from './tables';

/** One statement, so that the text, its pictures and its revision are of the same edit. */
const selectContent = (db: Db, lessonId: number) =>
  db
    .select({
      html: lessonTexts.html,
      text: lessonTexts.text,
      revision: lessons.revision,
      pictures: sql<string[]>`array(select ${lessonPictures.file} from ${lessonPictures}
        where ${lessonPictures.lessonId} = ${lessonId} order by 1)`,
    })
    .from(lessonTexts)
    .innerJoin(lessons, eq(lessons.id, lessonTexts.lessonId))
    .where(eq(lessonTexts.lessonId, lessonId));

export async function loadLessonText(
  { db, files }: Pick<Platform, 'db' | 'files'>,
  lessonId: number,
): Promise<LessonText> {
  const rows = await selectContent(db, lessonId);
  const { html, revision, pictures } = firstOrNotFound(rows, 'text lesson');
  return {
    html,
    revision,
    pictures: pictures.map((key) => ({ picture_id: key, sas_file_path: files.url(key) })),
  };
}

export async function loadPictureKeys(db: Db, lessonId: number): Promise<string[]> {
  const rows = await db.select().from(lessonPictures).where(eq(lessonPictures.lessonId, lessonId));
  return rows.map(({ file }) => file);
}

export async function writeLessonText(
  tx: Db,
  lessonId: number,
  { html, text, pictures }: SanitisedText,
): Promise<void> {
  await tx
    .insert(lessonTexts)
    .values({ lessonId, html, text })
    .onConflictDoUpdate({ target: lessonTexts.lessonId, set: { html, text } });
  await tx.delete(lessonPictures).where(eq(lessonPictures.lessonId, lessonId));
  if (pictures.length === 0) return;
  await tx.insert(lessonPictures).values(pictures.map((file) => ({ lessonId, file })));
}

/** The copy shares the original's pictures. */
export async function copyLessonText(
  tx: Db,
  fromLessonId: number,
  lessonId: number,
): Promise<void> {
  const [content] = await selectContent(tx, fromLessonId);
  if (content) await writeLessonText(tx, lessonId, content);
}
