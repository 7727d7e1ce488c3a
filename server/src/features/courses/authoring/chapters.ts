import type { saveChapter } from '@vetportal/contract/authoring-curriculum';
import type { Validated } from '@vetportal/contract/call';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireNextRevision } from '../../../platform/db/revisions';
import { firstOrNotFound } from '../../../platform/errors';
import { chapters, type Chapter } from '../tables';
import { getChapterSiblings, nextPositionSql } from './ordering';

export async function requireChapter(db: Db, courseId: number, id: number): Promise<Chapter> {
  const thisChapter = and(eq(chapters.id, id), eq(chapters.courseId, courseId));
  return firstOrNotFound(await db.select().from(chapters).where(thisChapter), 'chapter');
}

export async function upsertChapter(
  tx: Db,
  body: Validated<typeof saveChapter, 'body'>,
): Promise<void> {
  const { course_id: courseId, course_level1_id: id, content_name: name } = body;
  if (!id) {
    await tx
      .insert(chapters)
      .values({ courseId, name, position: nextPositionSql(getChapterSiblings(courseId)) });
    return;
  }
  const revision = requireNextRevision(
    await requireChapter(tx, courseId, id),
    body.revision,
    'chapter',
  );
  await tx.update(chapters).set({ name, revision }).where(eq(chapters.id, id));
}
