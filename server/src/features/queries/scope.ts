import type { SpeakerAccount } from '@vetportal/contract/speakers';
import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import { isInAdminCountries, type Ownership } from '../../platform/http/scope';
import { courseAssignments } from '../courses';
import { assignedSpeakersSql, isAssignedTo, toOwnership } from '../speakers';
import { webinarAssignments } from '../webinars';
import { queries } from './tables';

const assignmentsByType = [
  ['Courses', courseAssignments],
  ['Webinars', webinarAssignments],
] as const;

/** An admin has the queries from their countries, and a speaker those about their content. */
export function isQueryInScope(caller: Caller): SQL | undefined {
  if (caller.role !== 'speaker') return isInAdminCountries(caller, queries.country);
  return or(
    ...assignmentsByType.map(([type, table]) =>
      and(eq(queries.type, type), isAssignedTo(table, queries.subjectId, caller.id)),
    ),
  );
}

const speakerCases = assignmentsByType.map(
  ([type, table]) =>
    sql`when ${eq(queries.type, type)} then ${assignedSpeakersSql(table, queries.subjectId)}`,
);

/** The speakers of what a query is about. */
export const querySpeakersSql = sql<SpeakerAccount[]>`
  case ${sql.join(speakerCases, sql` `)} else '[]' end`;

export async function loadQueryScope(db: Db, ids: number[]): Promise<Ownership[]> {
  const rows = await db
    .select({ country: queries.country, speakers: querySpeakersSql })
    .from(queries)
    .where(inArray(queries.id, ids));
  return rows.map(({ country, speakers }) =>
    toOwnership({ countries: country ? [country] : [], speakers, isDraft: false }),
  );
}

/** The scope of a change. It locks the queries in order of id, as their handlers do. */
export async function lockQueryScope(tx: Db, ids: number[]): Promise<Ownership[]> {
  const selected = inArray(queries.id, ids);
  await tx
    .select({ id: queries.id })
    .from(queries)
    .where(selected)
    .orderBy(queries.id)
    .for('update');
  return loadQueryScope(tx, ids);
}
