// Moves held-back answers into the summary. Each question has groups of its own, because a speaker
// who was added later has fewer ratings.
import type { ActivityKind } from '@vetportal/contract/certificates';
import { evaluationGroupSize } from '@vetportal/contract/evaluation-questions';
import { and, eq, max, min, ne, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import {
  evaluationComments,
  evaluationCounts,
  heldBack,
  isOfActivity,
  type ActivityKey,
} from './tables';

export const addToCountSql = sql`on conflict on constraint evaluation_counts_pk
  do update set count = evaluation_counts.count + excluded.count`;

const isHeldBack = (
  table: typeof evaluationCounts | typeof evaluationComments,
  activity: ActivityKey,
) => and(isOfActivity(table, activity), eq(table.month, heldBack));

/** One change at a time, so that each sees how full its group is. */
export async function lockAnswers(tx: Db, { kind, id }: ActivityKey): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`evaluate ${kind}`}), ${id}::int)`);
}

/** `targets` selects each question and speaker to release, and the month to count it in. */
async function releaseAnswers(tx: Db, activity: ActivityKey, targets: SQL): Promise<void> {
  const { question, speaker } = evaluationCounts;
  const { rows } = await tx.execute<
    Pick<typeof evaluationCounts.$inferSelect, 'question' | 'month'>
  >(sql`
    with released as (
      delete from ${evaluationCounts} using (${targets}) target (question, speaker, month)
      where ${isHeldBack(evaluationCounts, activity)}
        and (${question}, ${speaker}) = (target.question, target.speaker)
      returning kind, activity_id, target.month, target.question, target.speaker, answer, count)
    insert into ${evaluationCounts} (kind, activity_id, month, question, speaker, answer, count)
    select * from released
    ${addToCountSql}
    returning question, month`);
  const month = rows.find((row) => row.question === 'commented')?.month;
  if (month)
    await tx
      .update(evaluationComments)
      .set({ month })
      .where(isHeldBack(evaluationComments, activity));
}

export function releaseFullGroups(tx: Db, activity: ActivityKey, month: string): Promise<void> {
  return releaseAnswers(
    tx,
    activity,
    sql`
    select question, speaker, ${month}::text from ${evaluationCounts}
    where ${isHeldBack(evaluationCounts, activity)}
    group by 1, 2 having sum(count) >= ${evaluationGroupSize}`,
  );
}

/**
 * Where no more evaluations are expected, adds the held-back answers to the last full group.
 * Without such a group they stay held back, since the summary would be one or two vets' own
 * answers.
 */
export async function releaseLastAnswers(
  db: Db,
  kind: ActivityKind,
  expectsMore: (activityId: SQLWrapper) => SQL,
): Promise<void> {
  const { activityId, question, speaker, month } = evaluationCounts;
  const hasFullGroup = ne(max(month), heldBack);
  const activities = await db
    .selectDistinct({ id: activityId })
    .from(evaluationCounts)
    .where(and(eq(evaluationCounts.kind, kind), sql`not ${expectsMore(activityId)}`))
    .groupBy(activityId, question, speaker)
    .having(and(eq(min(month), heldBack), hasFullGroup));
  for (const { id } of activities) {
    const activity = { kind, id };
    const lastGroups = sql`select question, speaker, max(month) from ${evaluationCounts}
      where ${isOfActivity(evaluationCounts, activity)} group by 1, 2 having ${hasFullGroup}`;
    await db.transaction(async (tx) => {
      await lockAnswers(tx, activity);
      await releaseAnswers(tx, activity, lastGroups);
    });
  }
}
