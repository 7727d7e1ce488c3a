import type { QueryType } from '@vetportal/contract/queries';
import { and, eq, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { foldedColumn, containsWord, selectIdsSql } from '../../platform/db/search';
import { firstOrNotFound } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import { overlapsAdminCountries } from '../../platform/http/scope';
import { courses, isCourseInScope, isCourseVisibleTo } from '../courses';
import { articles } from '../library';
import { isWebinarInScope, isWebinarVisibleToVets, webinars } from '../webinars';
import { queries } from './tables';

// What a query can be about. `visibleTo` gives the condition for the rows that a vet may see, and
// `inScope` that for an admin.
const subjectKinds = {
  Courses: {
    label: 'course',
    table: courses,
    visibleTo: isCourseVisibleTo,
    inScope: isCourseInScope,
    urlPrefix: { vet: '/course/', admin: '/newCourse?id=' },
  },
  'Learning Content': {
    label: 'article',
    table: articles,
    // The library has no drafts, and any vet may open any article.
    visibleTo: () => undefined,
    inScope: (admin: Caller) => overlapsAdminCountries(admin, articles.countries),
    urlPrefix: { vet: '/article/', admin: '/article/' },
  },
  Webinars: {
    label: 'webinar',
    table: webinars,
    visibleTo: () => isWebinarVisibleToVets,
    inScope: isWebinarInScope,
    urlPrefix: { vet: '/webinarVetDetail?id=', admin: '/webinarAdminDetail?id=' },
  },
};

export type SubjectType = keyof typeof subjectKinds;

/** The columns that say what a query is about. */
export interface QuerySubject {
  type: QueryType;
  categoryId: number | null;
  subjectId: number | null;
  subjectTitle: string | null;
}

export async function requireSubject(
  db: Db,
  vet: Caller,
  type: SubjectType,
  id: number,
): Promise<QuerySubject> {
  const { label, table, visibleTo } = subjectKinds[type];
  const rows = await db
    .select({ subjectId: table.id, subjectTitle: table.title, categoryId: table.categoryId })
    .from(table)
    .where(and(eq(table.id, id), visibleTo(vet.id)));
  return { type, ...firstOrNotFound(rows, label) };
}

type SubjectTable = (typeof subjectKinds)[SubjectType]['table'];

/** A column of a query's subject. Null if the subject is deleted or hidden from this reader. */
function selectFromSubject(reader: Caller, column: (table: SubjectTable) => SQLWrapper) {
  const cases = Object.entries(subjectKinds).map(([type, { table, visibleTo, inScope }]) => {
    const isVisible = reader.audience === 'admin' ? inScope(reader) : visibleTo(reader.id);
    return sql`when ${type} then (
      select ${column(table)} from ${table} where ${and(eq(table.id, queries.subjectId), isVisible)})`;
  });
  return sql<string | null>`case ${queries.type} ${sql.join(cases, sql` `)} end`;
}

/** The current title of a query's subject. Null if it is deleted or hidden from this reader. */
export function currentTitleSql(reader: Caller): SQL<string | null> {
  return selectFromSubject(reader, (table) => table.title);
}

/** The folded title that this reader sees: the current one, or else the one saved on the query. */
export function subjectTextSql(reader: Caller): SQL {
  const currentTitle = selectFromSubject(reader, (table) => foldedColumn(table, 'title'));
  return sql`coalesce(${currentTitle}, ${foldedColumn(queries, 'subject')})`;
}

/** Subqueries for `matchesAllWords`: queries with the word in the title that this reader sees. */
export function selectIdsBySubjectWord(reader: Caller, word: string): SQL[] {
  const byCurrentTitle = Object.entries(subjectKinds).map(
    ([type, { table, visibleTo, inScope }]) => {
      const isVisible = reader.audience === 'admin' ? inScope(reader) : visibleTo(reader.id);
      const subjectIds = selectIdsSql(
        table.id,
        and(containsWord(foldedColumn(table, 'title'), word), isVisible),
      );
      return selectIdsSql(
        queries.id,
        sql`${queries.type} = ${type} and ${queries.subjectId} = any(array(${subjectIds}))`,
      );
    },
  );
  const matchesSavedTitle = and(
    containsWord(foldedColumn(queries, 'subject'), word),
    isNull(currentTitleSql(reader)),
  );
  return [...byCurrentTitle, selectIdsSql(queries.id, matchesSavedTitle)];
}

export function getSubjectUrl({ type, subjectId }: QuerySubject, reader: Caller): string | null {
  if (type === 'General' || subjectId === null) return null;
  return `${subjectKinds[type].urlPrefix[reader.audience === 'admin' ? 'admin' : 'vet']}${subjectId}`;
}
