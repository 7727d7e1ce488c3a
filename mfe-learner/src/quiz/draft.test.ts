import fc from 'fast-check';
import { startDraft, updateDraft } from './draft';

// Few distinct ids and texts, so that generated edits often swap, repeat or reuse them.
const id = fc.integer({ min: 1, max: 4 });
const options = fc.uniqueArray(
  fc.record({
    quiz_details_id: id,
    answer_option: fc.constantFrom('A', 'B', 'C'),
    sas_ans_image_path: fc.constantFrom(null, null, '/x-ray.png'),
  }),
  { minLength: 2, selector: (option) => option.quiz_details_id },
);
const quizArbitrary = (revision: number) =>
  fc.uniqueArray(
    fc.record({
      quiz_id: id,
      revision: fc.constant(revision),
      question: fc.constantFrom('Why?', 'How?', 'When?'),
      single_select: fc.boolean(),
      quiz_options: options,
    }),
    { minLength: 1, selector: (question) => question.quiz_id },
  );

/** Selects the first option of each question, and also the second in a multi-select one. */
function createAnsweredDraft(quiz) {
  const selections = quiz.map(({ quiz_id, single_select, quiz_options }) => [
    quiz_id,
    quiz_options.slice(0, single_select ? 1 : 2).map((option) => option.quiz_details_id),
  ]);
  return { ...startDraft(quiz), chosen: Object.fromEntries(selections) };
}

const getSelectedContent = (quiz, { chosen }) =>
  quiz.flatMap(({ quiz_id, question, quiz_options }) =>
    quiz_options
      .filter((option) => chosen[quiz_id]?.includes(option.quiz_details_id))
      .map((option) => [question, option.answer_option, option.sas_ans_image_path].join()),
  );

test('after any edit, every selected option has the text and picture of one that the vet selected', () => {
  fc.assert(
    fc.property(quizArbitrary(1), quizArbitrary(2), (before, after) => {
      const draft = updateDraft(createAnsweredDraft(before), after);
      expect(getSelectedContent(before, createAnsweredDraft(before))).toEqual(
        expect.arrayContaining(getSelectedContent(after, draft)),
      );
      const overSelected = after.filter(
        (each) => each.single_select && draft.chosen[each.quiz_id]?.length > 1,
      );
      expect(overSelected).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('an edit that changes no question content keeps every selection, and marks nothing', () => {
  fc.assert(
    fc.property(quizArbitrary(1), (before) => {
      const after = before.toReversed().map((question) => ({
        ...question,
        revision: 2,
        quiz_options: question.quiz_options.map((option) => ({
          ...option,
          sas_ans_image_path:
            option.sas_ans_image_path && `${option.sas_ans_image_path}?signed=anew`,
        })),
      }));
      const { chosen, edits } = updateDraft(createAnsweredDraft(before), after);
      expect([chosen, edits]).toEqual([
        createAnsweredDraft(before).chosen,
        { changes: {}, removed: 0 },
      ]);
    }),
    { seed: 1 },
  );
});

test('a new draw of the same revision replaces the questions of a draft', () => {
  fc.assert(
    fc.property(quizArbitrary(1), (pool) => {
      fc.pre(pool.length > 1);
      const { questions } = updateDraft(createAnsweredDraft(pool.slice(1)), pool.slice(0, -1));
      expect(questions).toEqual(startDraft(pool.slice(0, -1)).questions);
    }),
    { seed: 1, numRuns: 20 },
  );
});
