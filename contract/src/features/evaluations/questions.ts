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

export const maxEvaluationCommentLength = 1000;
