import {
  evaluationQuestionLabels,
  evaluationQuestions,
  scoreLabels,
} from '@vetportal/contract/evaluation-questions';
import type { EvaluationSummary, RatingSummary } from '@vetportal/contract/evaluations';
import { pageSize } from '@vetportal/contract/limits';
import { and, desc, eq, gt, gte, lte, or, sql, type Column } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { compareAlphabetically } from '../../platform/db/lists';
import { toMonth } from './save-evaluation';
import {
  evaluationComments,
  evaluationCounts,
  heldBack,
  isOfActivity,
  type ActivityKey,
} from './tables';

interface SummaryOptions {
  /** Days, as YYYY-MM-DD. Each stands for its whole month, since answers have no finer date. */
  from?: string | null;
  to?: string | null;
  /** Which comments to include. */
  page?: number;
  commentsPerPage?: number;
}

type AnswerCount = Record<'answer' | 'count', number>;

const sumCounts = (rows: AnswerCount[]) => rows.reduce((sum, { count }) => sum + count, 0);

function toRatingSummary(label: string, rows: AnswerCount[]): RatingSummary {
  const count = sumCounts(rows);
  const total = rows.reduce((sum, row) => sum + row.answer * row.count, 0);
  return {
    label,
    count,
    average: Math.round((100 * total) / count) / 100,
    distribution: scoreLabels.map((_, index) =>
      sumCounts(rows.filter(({ answer }) => answer === index + 1)),
    ),
  };
}

/** It reads a few counts for each month, so its cost does not grow with the number of vets. */
export async function loadEvaluationSummary(
  db: Db,
  activity: ActivityKey,
  { from, to, page = 1, commentsPerPage = pageSize }: SummaryOptions = {},
): Promise<EvaluationSummary> {
  const isInPeriod = (month: Column) =>
    and(
      from ? gte(month, toMonth(from)) : gt(month, heldBack),
      to ? lte(month, toMonth(to)) : undefined,
    );
  const { month, question, speaker, answer, count } = evaluationCounts;
  // Inlined, because PostgreSQL takes two parameters for different expressions when it groups.
  const isHeldBack = sql<boolean>`${month} = ${sql`${heldBack}`.inlineParams()}`;
  const counts = await db
    .select({ isHeldBack, question, speaker, answer, count: sql<number>`sum(${count})::int` })
    .from(evaluationCounts)
    .where(
      and(isOfActivity(evaluationCounts, activity), or(eq(month, heldBack), isInPeriod(month))),
    )
    .groupBy(isHeldBack, question, speaker, answer);
  const comments = await db
    .select({ text: evaluationComments.text })
    .from(evaluationComments)
    .where(and(isOfActivity(evaluationComments, activity), isInPeriod(evaluationComments.month)))
    .orderBy(desc(evaluationComments.month), desc(evaluationComments.id))
    .limit(commentsPerPage)
    .offset((page - 1) * commentsPerPage);

  const getAnswers = (asked: (typeof counts)[number]['question'], name = '') =>
    counts.filter((row) => !row.isHeldBack && row.question === asked && row.speaker === name);
  const names = counts.flatMap((row) => (!row.isHeldBack && row.speaker ? row.speaker : []));
  const responses = sumCounts(getAnswers('commented'));
  return {
    responses,
    held_back: sumCounts(counts.filter((row) => row.isHeldBack && row.question === 'commented')),
    questions: (responses > 0 ? evaluationQuestions : []).map((asked) =>
      toRatingSummary(evaluationQuestionLabels[asked], getAnswers(asked)),
    ),
    speakers: [...new Set(names)]
      .sort(compareAlphabetically)
      .map((name) => toRatingSummary(name, getAnswers('speaker', name))),
    comment_count: sumCounts(getAnswers('commented').filter((row) => row.answer === 1)),
    comments: comments.map(({ text }) => text),
  };
}
