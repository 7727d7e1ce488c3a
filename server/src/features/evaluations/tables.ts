// Who has evaluated is stored apart from what was answered, with no key or time in common.
import type { ActivityKind } from '@vetportal/contract/certificates';
import type { EvaluationQuestion } from '@vetportal/contract/evaluation-questions';
import { and, eq, type Column, type SQL, type SQLWrapper } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { ownerId } from '../accounts';

/** A course or a webinar. */
export interface ActivityKey {
  kind: ActivityKind;
  id: number;
}

/** No foreign key: like certificates, evaluations outlive their course or webinar. */
const activityColumns = () => ({
  kind: text().$type<ActivityKind>().notNull(),
  activityId: integer().notNull(),
});

export const isOfActivity = (
  table: Record<'kind' | 'activityId', Column>,
  { kind, id }: { kind: ActivityKind | SQLWrapper; id: number | SQLWrapper },
): SQL | undefined => and(eq(table.kind, kind), eq(table.activityId, id));

/** The `month` of an answer whose group is not yet full. */
export const heldBack = '';

/** YYYY-MM in which the answer's group filled, or `heldBack`. */
const monthColumn = () => text().notNull().default(heldBack);

export const evaluators = pgTable(
  'evaluators',
  {
    ...activityColumns(),
    accountId: ownerId(),
    /** For "Download my data". */
    title: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.activityId, table.accountId] }),
    index().on(table.accountId),
  ],
);

/** How often each answer was given. No row contains one vet's answers together. */
export const evaluationCounts = pgTable(
  'evaluation_counts',
  {
    ...activityColumns(),
    month: monthColumn(),
    question: text().$type<EvaluationQuestion | 'speaker' | 'commented'>().notNull(),
    /** The name that the vets saw, so that a replacement inherits no one's ratings. Or empty. */
    speaker: text().notNull(),
    /** A score or, for `commented`, 1 for yes and 0 for no. */
    answer: integer().notNull(),
    count: integer().notNull(),
  },
  (table) => [
    primaryKey({
      name: 'evaluation_counts_pk',
      columns: [
        table.kind,
        table.activityId,
        table.month,
        table.question,
        table.speaker,
        table.answer,
      ],
    }),
  ],
);

export const evaluationComments = pgTable(
  'evaluation_comments',
  {
    /** Random, so that sorting by it hides the order of arrival. */
    id: uuid().primaryKey().defaultRandom(),
    ...activityColumns(),
    month: monthColumn(),
    text: text().notNull(),
  },
  (table) => [index().on(table.kind, table.activityId, table.month, table.id)],
);
