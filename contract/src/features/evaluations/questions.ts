import { pluralize } from '../../http/pluralize';
import type { ActivityKind } from '../certificates/certificates';

/** What every evaluation asks, besides a rating of each speaker. The names are stored. */
export const evaluationQuestions = ['overall', 'learning', 'usefulness'] as const;

export type EvaluationQuestion = (typeof evaluationQuestions)[number];

export const evaluationQuestionLabels: Record<EvaluationQuestion, string> = {
  overall: 'Overall quality',
  learning: 'What you learned',
  usefulness: 'Usefulness in your practice',
};

/** The meaning of each score, from 1 up. */
export const scoreLabels = ['Poor', 'Fair', 'Good', 'Very good', 'Excellent'] as const;

/**
 * Answers enter a summary this many at a time. If they entered one by one, an admin who saw a vet
 * finish could read that vet's answers from the change.
 */
export const evaluationGroupSize = 3;

/**
 * This many days after a webinar, held-back answers join its summary. The PRC wants a report in 30.
 */
export const webinarEvaluationDays = 14;

export const maxEvaluationCommentLength = 1000;

/** Says what a summary leaves out, and until when. Empty if it leaves nothing out. */
export function describeHeldBackEvaluations(
  { responses, held_back: held }: { responses: number; held_back: number },
  kind: ActivityKind,
): string {
  if (held === 0) return '';
  const hasDeadline = kind === 'webinar' && responses > 0;
  const deadline = hasDeadline
    ? `, or ${webinarEvaluationDays} days have passed since the webinar`
    : '';
  return `Not included, to keep vets anonymous: ${pluralize(held, 'evaluation')}, held back until there are ${evaluationGroupSize}${deadline}.`;
}
