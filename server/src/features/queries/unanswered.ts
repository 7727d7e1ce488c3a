import type { ResponseOf } from '@vetportal/contract/call';
import type { listNotifications } from '@vetportal/contract/dashboard';
import { pageSize } from '@vetportal/contract/limits';
import { and, desc, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { isUnseen, unseenTotalColumns, type UnseenPage } from '../../platform/db/unseen';
import type { Caller } from '../../platform/http/access';
import { isQueryInScope } from './scope';
import { queries } from './tables';

type UnansweredQuery = ResponseOf<typeof listNotifications>['unanswered_queries'][number];

/** The queries that await this admin's answer, most recently active first. */
export async function loadUnansweredQueries(
  db: Db,
  admin: Caller,
  page: number,
  seenAt?: Date,
): Promise<UnseenPage<UnansweredQuery>> {
  // By `activeAt`, so that a vet's follow-up makes a query new again.
  const unseen = isUnseen(queries.activeAt, seenAt);
  const unanswered = and(eq(queries.status, 'unanswered'), isQueryInScope(admin));
  const [rows, totals] = await Promise.all([
    db
      .select({ query: queries, unseen })
      .from(queries)
      .where(unanswered)
      .orderBy(desc(queries.activeAt), desc(queries.id))
      .limit(pageSize)
      .offset((page - 1) * pageSize),
    db.select(unseenTotalColumns(unseen)).from(queries).where(unanswered),
  ]);
  return {
    rows: rows.map(({ query, unseen }) => ({
      query_id: query.id,
      query_text: query.text,
      created_date: query.createdAt.toISOString(),
      unseen,
    })),
    totals: expectOne(totals),
  };
}
