import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { prepareQuery } from '../../../platform/db/prepared';
import { firstOrNotFound } from '../../../platform/errors';
import { outlineJsonSql, type ChapterOutline } from '../curriculum';
import { courses } from '../tables';
import { courseIdParam } from './access';
import { selectCards, vetIdParam } from './cards';

const isThePublishedCourse = and(eq(courses.id, courseIdParam), eq(courses.published, true));

const cardQuery = prepareQuery((db) => selectCards(db, vetIdParam).where(isThePublishedCourse));

const outlineQuery = prepareQuery((db) =>
  db
    .select({
      accreditationNumber: courses.accreditationNumber,
      outcomes: courses.outcomes,
      outline: sql<ChapterOutline[]>`${outlineJsonSql(courseIdParam)}`,
    })
    .from(courses)
    .where(isThePublishedCourse),
);

type PublishedCourse = Awaited<ReturnType<typeof cardQuery>>[number] &
  Awaited<ReturnType<typeof outlineQuery>>[number];

/** A course's details and outline, for no vet in particular. A draft gives a 404. */
export async function loadPublishedCourse(db: Db, courseId: number): Promise<PublishedCourse> {
  return {
    ...firstOrNotFound(await cardQuery(db, { courseId, vetId: null }), 'course'),
    ...firstOrNotFound(await outlineQuery(db, { courseId }), 'course'),
  };
}
