import type { saveChapter } from '@vetportal/contract/authoring-curriculum';
import type { Checked } from '@vetportal/contract/call';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { nextRevision } from '../../../platform/db/revisions';
import { found } from '../../../platform/errors';
import { chapters, type Chapter } from '../tables';
import { chaptersOf, endOf } from './ordering';

export async function chapterIn(db: Db, courseId: number, id: number): Promise<Chapter> {
  const thisChapter = and(eq(chapters.id, id), eq(chapters.courseId, courseId));
  return found(await db.select().from(chapters).where(thisChapter), 'chapter');
}

export async function writeChapter(
  tx: Db,
  entry: Checked<typeof saveChapter, 'body'>,
): Promise<void> {
  const { course_id: courseId, course_level1_id: id, content_name: name } = entry;
  if (!id) {
    await tx.insert(chapters).values({ courseId, name, position: endOf(chaptersOf(courseId)) });
    return;
  }
  const revision = nextRevision(await chapterIn(tx, courseId, id), entry.revision, 'chapter');
  await tx.update(chapters).set({ name, revision }).where(eq(chapters.id, id));
}
