import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import { folded, holds, idsWhere, joinRows, joinTexts } from '../../platform/db/search';
import { courses, creators } from './tables';

/** Subqueries for `matchesAllWords`: courses with the word in their title or a creator's name. */
export const inTitleOrCreators = (word: string): SQL[] => [
  idsWhere(courses.id, holds(folded(courses, 'title'), word)),
  idsWhere(creators.courseId, holds(folded(creators, 'name'), word)),
];

/** The same fields as one text, for the course in the outer query. */
export const titleAndCreators = joinTexts(
  folded(courses, 'title'),
  joinRows(folded(creators, 'name'), creators, eq(creators.courseId, courses.id)),
);

export function isByAnyOf(names: string[]): SQL | undefined {
  if (names.length === 0) return undefined;
  return sql`${courses.id} in (${idsWhere(creators.courseId, inArray(creators.name, names))})`;
}
