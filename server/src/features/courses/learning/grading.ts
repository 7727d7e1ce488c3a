export interface GradableQuestion {
  id: number;
  options: { id: number; correct: boolean }[];
}

/** The ids of the chosen options, by the id of their question. */
export type Choices = ReadonlyMap<number, ReadonlySet<number>>;

export interface GradingResult {
  /** A percentage with two decimals. */
  grade: number;
  passed: boolean;
  wrongIds: number[];
}

/** A question is right when the chosen options are exactly the correct ones. */
export function gradeQuiz(
  questions: GradableQuestion[],
  choices: Choices,
  passMark: number,
): GradingResult {
  const wrongIds = questions
    .filter(({ id, options }) =>
      options.some((option) => option.correct !== Boolean(choices.get(id)?.has(option.id))),
    )
    .map(({ id }) => id);
  const total = questions.length;
  const correctCount = total - wrongIds.length;
  return {
    grade: total && Math.round((correctCount * 10_000) / total) / 100,
    // Compared as integers, so that rounding never decides a pass.
    passed: total > 0 && correctCount * 100 >= passMark * total,
    wrongIds,
  };
}

/** Returns 'unknown' for an id that is not in the quiz, and 'unanswered' for a skipped question. */
export function validateSubmission(
  questions: GradableQuestion[],
  choices: Choices,
): 'unknown' | 'unanswered' | undefined {
  const optionsByQuestion = new Map(questions.map(({ id, options }) => [id, options]));
  for (const [questionId, chosenIds] of choices) {
    const options = optionsByQuestion.get(questionId);
    if (options?.filter(({ id }) => chosenIds.has(id)).length !== chosenIds.size) return 'unknown';
  }
  return questions.every(({ id }) => choices.get(id)?.size) ? undefined : 'unanswered';
}
