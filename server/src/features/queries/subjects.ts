import type { QueryType } from '@vetportal/contract/queries';
import { and, eq, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { folded, holds, idsWhere } from '../../platform/db/search';
import { found } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import { courses, isCourseVisibleTo } from '../courses';
import { articles } from '../library';
import { isWebinarVisibleToVets, webinars } from '../webinars';
import { queries } from './tables';

// What a query can be about. `visibleTo` gives the condition for the rows that a vet may see.
const kinds = {
  Courses: {
    noun: 'course',
    table: courses,
    openTo: isCourseVisibleTo,
    address: { vet: '/course/', admin: '/newCourse?id=' },
  },
  'Learning Content': {
    noun: 'article',
    table: articles,
    // The library has no drafts, and any vet may open any article.
    openTo: () => undefined,
    address: { vet: '/article/', admin: '/article/' },
  },
  Webinars: {
    noun: 'webinar',
    table: webinars,
    openTo: () => isWebinarVisibleToVets,
    address: { vet: '/webinarVetDetail?id=', admin: '/webinarAdminDetail?id=' },
  },
};

export type SubjectType = keyof typeof kinds;

/** The columns that say what a query is about. */
export interface Subject {
  type: QueryType;
  categoryId: number | null;
  subjectId: number | null;
  subjectTitle: string | null;
}

export async function findSubject(
  db: Db,
  vet: Caller,
  type: SubjectType,
  id: number,
): Promise<Subject> {
  const { noun, table, openTo } = kinds[type];
  const rows = await db
    .select({ subjectId: table.id, subjectTitle: table.title, categoryId: table.categoryId })
    .from(table)
    .where(and(eq(table.id, id), openTo(vet.id)));
  return { type, ...found(rows, noun) };
}

type SubjectTable = (typeof kinds)[SubjectType]['table'];

/** A column of a query's subject. Null if the subject is deleted or hidden from this reader. */
function selectFromSubject(reader: Caller, column: (table: SubjectTable) => SQLWrapper) {
  const cases = Object.entries(kinds).map(([type, { table, openTo }]) => {
    const open = reader.audience === 'admin' ? undefined : openTo(reader.id);
    return sql`when ${type} then (
      select ${column(table)} from ${table} where ${and(eq(table.id, queries.subjectId), open)})`;
  });
  return sql<string | null>`case ${queries.type} ${sql.join(cases, sql` `)} end`;
}

/** The current title of a query's subject. Null if it is deleted or hidden from this reader. */
export function presentTitle(reader: Caller): SQL<string | null> {
  return selectFromSubject(reader, (table) => table.title);
}

/** The folded title that this reader sees: the current one, or else the one saved on the query. */
export function subjectText(reader: Caller): SQL {
  const present = selectFromSubject(reader, (table) => folded(table, 'title'));
  return sql`coalesce(${present}, ${folded(queries, 'subject')})`;
}

/** Subqueries for `matchesAllWords`: queries with the word in the title that this reader sees. */
export function inSubjects(reader: Caller, word: string): SQL[] {
  const present = Object.entries(kinds).map(([type, { table, openTo }]) => {
    const open = reader.audience === 'admin' ? undefined : openTo(reader.id);
    const named = idsWhere(table.id, and(holds(folded(table, 'title'), word), open));
    return idsWhere(
      queries.id,
      sql`${queries.type} = ${type} and ${queries.subjectId} = any(array(${named}))`,
    );
  });
  const former = and(holds(folded(queries, 'subject'), word), isNull(presentTitle(reader)));
  return [...present, idsWhere(queries.id, former)];
}

export function addressOf({ type, subjectId }: Subject, reader: Caller): string | null {
  if (type === 'General' || subjectId === null) return null;
  return `${kinds[type].address[reader.audience === 'admin' ? 'admin' : 'vet']}${subjectId}`;
}
