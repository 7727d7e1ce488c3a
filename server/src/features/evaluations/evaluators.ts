import type { ActivityKind } from '@vetportal/contract/certificates';
import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { evaluators, isOfActivity, type ActivityKey } from './tables';

/** Whether the vet has evaluated the activity. Each part may be a column of the outer query. */
export function hasEvaluatedSql(
  vetId: number | SQLWrapper,
  activity: { kind: ActivityKind | SQLWrapper; id: number | SQLWrapper },
): SQL<boolean> {
  return sql<boolean>`exists (select from ${evaluators}
    where ${and(isOfActivity(evaluators, activity), eq(evaluators.accountId, vetId))})`;
}

export async function hasEvaluated(db: Db, vetId: number, activity: ActivityKey): Promise<boolean> {
  const isOwn = and(isOfActivity(evaluators, activity), eq(evaluators.accountId, vetId));
  return (await db.$count(evaluators, isOwn)) > 0;
}

/** What the vet has evaluated. Their answers cannot be found again. */
export function listEvaluatedActivities(
  db: Db,
  vetId: number,
): Promise<{ kind: ActivityKind; title: string }[]> {
  return db
    .select({ kind: evaluators.kind, title: evaluators.title })
    .from(evaluators)
    .where(eq(evaluators.accountId, vetId))
    .orderBy(evaluators.kind, evaluators.activityId);
}
