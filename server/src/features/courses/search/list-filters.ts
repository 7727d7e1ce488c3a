import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import {
  foldedColumn,
  containsWord,
  selectIdsSql,
  joinRowsSql,
  joinTextsSql,
} from '../../../platform/db/search';
import { courses, creators } from '../tables';

/** Subqueries for `matchesAllWords`: courses with the word in their details or a creator's name. */
export const selectCourseIdsByWord = (word: string): SQL[] => [
  selectIdsSql(courses.id, containsWord(foldedColumn(courses, 'text'), word)),
  selectIdsSql(creators.courseId, containsWord(foldedColumn(creators, 'name'), word)),
];

/** The same fields as one text, for the course in the outer query. */
export const detailsAndCreatorsSql = joinTextsSql(
  foldedColumn(courses, 'text'),
  joinRowsSql(foldedColumn(creators, 'name'), creators, eq(creators.courseId, courses.id)),
);

export function hasAnyCreator(names: string[]): SQL | undefined {
  if (names.length === 0) return undefined;
  return sql`${courses.id} in (${selectIdsSql(creators.courseId, inArray(creators.name, names))})`;
}
