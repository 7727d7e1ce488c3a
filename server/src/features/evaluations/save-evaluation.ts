import type { Country } from '@vetportal/contract/countries';
import { dayjs } from '@vetportal/contract/dayjs';
import { evaluationQuestions } from '@vetportal/contract/evaluation-questions';
import type { EvaluationAnswers, EvaluationForm } from '@vetportal/contract/evaluations';
import { sql } from 'drizzle-orm';
import { getDayInCountry } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import { ConflictError } from '../../platform/errors';
import { hasEvaluated } from './evaluators';
import { addToCountSql, lockAnswers, releaseFullGroups } from './release-answers';
import { evaluationComments, evaluationCounts, evaluators, type ActivityKey } from './tables';

/** A course or webinar that the vet may evaluate, with its speakers' names as they are now. */
export interface EvaluatedActivity extends ActivityKey {
  title: string;
  speakers: string[];
}

export const evaluationThanks = 'Thank you for your evaluation';

export const toMonth = (day: string): string => dayjs.utc(day).format('YYYY-MM');

const listNamesToRate = ({ speakers }: EvaluatedActivity) => [...new Set(speakers)];

export async function loadEvaluationForm(
  db: Db,
  vetId: number,
  activity: EvaluatedActivity,
): Promise<EvaluationForm> {
  return {
    evaluated: await hasEvaluated(db, vetId, activity),
    speakers: listNamesToRate(activity),
  };
}

/** Records that the vet has evaluated and, apart from that, the answers. Lock the activity first. */
export async function saveEvaluation(
  tx: Db,
  vet: { id: number; country: Country | null },
  activity: EvaluatedActivity,
  answers: EvaluationAnswers,
  now: Date,
): Promise<void> {
  const { kind, id: activityId, title } = activity;
  const added = await tx
    .insert(evaluators)
    .values({ kind, activityId, accountId: vet.id, title })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) {
    throw new ConflictError(`You have already evaluated this ${kind}.`, {
      code: 'already_evaluated',
    });
  }
  assertSpeakersMatch(activity, answers);

  await lockAnswers(tx, activity);
  await addHeldBackAnswers(tx, activity, answers);
  await releaseFullGroups(tx, activity, toMonth(getDayInCountry(vet.country ?? 'India', now)));
}

function assertSpeakersMatch(activity: EvaluatedActivity, { speakers }: EvaluationAnswers): void {
  const expected = listNamesToRate(activity);
  const rated = speakers.map((each) => each.speaker_name);
  if (rated.length !== expected.length || expected.some((name) => !rated.includes(name))) {
    throw new ConflictError('The speakers have changed. Check their ratings, then send again.', {
      code: 'speakers_changed',
    });
  }
}

async function addHeldBackAnswers(
  tx: Db,
  { kind, id: activityId }: ActivityKey,
  answers: EvaluationAnswers,
): Promise<void> {
  const { speakers, comment } = answers;
  const given = [
    ...evaluationQuestions.map((question) => ({ question, answer: answers[question] })),
    ...speakers.map(({ speaker_name: speaker, score: answer }) => ({
      question: 'speaker' as const,
      speaker,
      answer,
    })),
    { question: 'commented' as const, answer: comment ? 1 : 0 },
  ];
  const rows = given.map((each) => ({ kind, activityId, speaker: '', count: 1, ...each }));
  await tx.execute(sql`${tx.insert(evaluationCounts).values(rows).getSQL()} ${addToCountSql}`);
  if (comment) await tx.insert(evaluationComments).values({ kind, activityId, text: comment });
}
