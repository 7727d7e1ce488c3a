import { describe, expect, test } from '@jest/globals';
import { describeAttemptRule } from '@vetportal/contract/quiz-attempts';
import fc from 'fast-check';
import { getAllowance, type AttemptHistory, type AttemptRules } from './attempt-limits';
import { selectQuestions } from './attempt-questions';
import { gradeQuiz } from './grading';

const seeded = { seed: 1 };

test('an attempt passes exactly when the share of right answers reaches the mark', () => {
  const upTo = (max: number) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(upTo(60), upTo(100), (total, mark) => {
      const questions = Array.from({ length: total }, (_, id) => ({
        id,
        options: [{ id, correct: true }],
      }));
      const passes = (right: number) => {
        const choices = new Map(questions.slice(0, right).map(({ id }) => [id, new Set([id])]));
        return gradeQuiz(questions, choices, mark).passed;
      };
      const needed = Math.ceil((mark * total) / 100);
      expect([passes(needed - 1), passes(needed)]).toEqual([false, true]);
    }),
    seeded,
  );
});

describe('attempts', () => {
  const atMinute = (minute: number) => new Date(minute * 60_000);
  const anyRules = fc.record({
    max_attempts: fc.option(fc.integer({ min: 1, max: 4 })),
    retry_after_minutes: fc.option(fc.integer({ min: 1, max: 20 })),
  });
  const anySteps = fc.array(fc.oneof(fc.constantFrom('try', 'try', 'grant'), fc.nat(15)), {
    maxLength: 40,
    size: 'max',
  });

  /** A vet who always fails, and gets a grant only with none left. A number is a pause in minutes. */
  function play(rules: AttemptRules, steps: (string | number)[]) {
    const history: AttemptHistory = { attempts: [], grantedIndexes: [] };
    let minute = 0;
    for (const step of steps) {
      const { left, opensRound } = getAllowance(rules, history, atMinute(minute));
      if (typeof step === 'number') minute += step;
      if (step === 'grant' && left === 0) history.grantedIndexes.push(history.attempts.length);
      if (step === 'try' && left !== 0)
        history.attempts.push({ passed: false, submittedAt: atMinute(minute), opensRound });
    }
    return { history, now: atMinute(minute), ...getAllowance(rules, history, atMinute(minute)) };
  }

  test('apart from grants, no vet gets more than the limit without a whole wait', () => {
    fc.assert(
      fc.property(anyRules, anySteps, (rules, steps) => {
        const { max_attempts: limit, retry_after_minutes: wait } = rules;
        const { attempts, grantedIndexes } = play(rules, steps).history;
        const minutes = attempts
          .filter((_, index) => !grantedIndexes.includes(index))
          .map(({ submittedAt }) => submittedAt.getTime() / 60_000);
        const roundSize = limit ?? (wait ? 1 : Infinity);
        const pauses = minutes.flatMap((minute, index) =>
          index > 0 && index % roundSize === 0 ? minute - Number(minutes[index - 1]) : [],
        );
        expect(pauses.filter((pause) => pause < (wait ?? Infinity))).toEqual([]);
      }),
      seeded,
    );
  });

  test('a vet can make exactly as many attempts as are said to be left', () => {
    fc.assert(
      fc.property(anyRules, anySteps, (rules, steps) => {
        const { left, history } = play(rules, steps);
        const after = play(rules, [...steps, ...Array<string>(9).fill('try')]).history;
        const made = after.attempts.length - history.attempts.length;
        if (left !== null) expect(made).toBe(left);
        else expect(made).toBeGreaterThanOrEqual(rules.retry_after_minutes ? 1 : 9);
      }),
      seeded,
    );
  });

  test('a wait ends exactly when it is said to, and a grant gives one attempt without prolonging it', () => {
    fc.assert(
      fc.property(anyRules, anySteps, (rules, start) => {
        fc.pre(rules.max_attempts !== null || rules.retry_after_minutes !== null);
        const steps = [...start, ...Array<string>(5).fill('try')];
        const { history, opensAt } = play(rules, steps);
        expect(play(rules, [...steps, 'grant', 'grant'])).toMatchObject({ left: 1, opensAt: null });
        expect(play(rules, [...steps, 'grant', 'try'])).toMatchObject({ left: 0, opensAt });
        expect(opensAt === null).toBe(rules.retry_after_minutes === null);
        if (!opensAt) return;
        expect(getAllowance(rules, history, new Date(opensAt.getTime() - 1)).left).toBe(0);
        expect(getAllowance(rules, history, opensAt).left).toBe(rules.max_attempts);
      }),
      seeded,
    );
  });

  test('no change of the rules takes away a granted attempt', () => {
    fc.assert(
      fc.property(anyRules, anyRules, anySteps, (before, after, steps) => {
        fc.pre(play(before, steps).left === 0);
        const { history, now } = play(before, [...steps, 'grant']);
        expect(getAllowance(after, history, now).left).not.toBe(0);
      }),
      seeded,
    );
  });

  test('raising the limit keeps the round that a wait has earned', () => {
    const rules = { max_attempts: 2, retry_after_minutes: 10 };
    const { history, now } = play(rules, ['try', 'try', 10, 'try']);
    expect(getAllowance({ ...rules, max_attempts: 3 }, history, now).left).toBe(2);
  });

  test.each([
    [null, null, 'You can try as often as you like.'],
    [1, null, 'Each quiz allows 1 attempt.'],
    [3, 1530, 'Each quiz allows 3 attempts, then 3 more after a wait of 1 day 1 hour 30 minutes.'],
    [null, 120, 'After a failed attempt, you wait 2 hours for the next.'],
  ])('a limit of %p with a wait of %p reads: %s', (max_attempts, retry_after_minutes, text) => {
    expect(describeAttemptRule({ max_attempts, retry_after_minutes })).toBe(text);
  });
});

describe('draws and shuffles', () => {
  const buildQuestion = (id: number, texts = ['Cat', 'Dog', 'Cow'], text = 'Which?') => ({
    id,
    text,
    options: texts.map((option, place) => ({ id: id * 100 + place, text: option })),
  });
  const buildPool = (size: number) => Array.from({ length: size }, (_, id) => buildQuestion(id));
  const anySelection = fc.record({
    seed: fc.string(),
    draw: fc.option(fc.integer({ min: 1, max: 12 })),
    shuffle: fc.boolean(),
  });
  const anyPool = fc.integer({ min: 1, max: 10 }).map(buildPool);
  const seeds = Array.from({ length: 60 }, (_, index) => `seed ${index}`);
  const byId = (a: { id: number }, b: { id: number }) => a.id - b.id;

  test('an attempt gets as many different questions as are drawn, each with all its options', () => {
    fc.assert(
      fc.property(anyPool, anySelection, (pool, selection) => {
        const asked = selectQuestions(pool, selection);
        const inOrder = asked
          .map((question) => ({ ...question, options: question.options.toSorted(byId) }))
          .sort(byId);
        expect(asked).toHaveLength(Math.min(pool.length, selection.draw ?? Infinity));
        expect(inOrder).toEqual(pool.filter(({ id }) => asked.some((each) => each.id === id)));
        // The server grades the unshuffled draw, so the two must have the same questions.
        expect(selectQuestions(pool, { ...selection, shuffle: false })).toEqual(inOrder);
      }),
      seeded,
    );
  });

  test('adding a question changes at most one of an attempt, and the order of none', () => {
    fc.assert(
      fc.property(anyPool, anySelection, (pool, selection) => {
        const before = selectQuestions(pool, selection);
        const after = selectQuestions([...pool, buildQuestion(99)], selection);
        const kept = after.filter(({ id }) => id !== 99);
        expect(kept).toEqual(before.filter(({ id }) => kept.some((each) => each.id === id)));
        expect(kept.length).toBeGreaterThanOrEqual(before.length - 1);
      }),
      seeded,
    );
  });

  test('over many attempts, every question is drawn about as often', () => {
    const drawn = seeds.flatMap((seed) =>
      selectQuestions(buildPool(6), { seed, draw: 3, shuffle: true }),
    );
    for (const { id } of buildPool(6)) {
      expect(Math.abs(drawn.filter((each) => each.id === id).length - 30)).toBeLessThan(12);
    }
  });

  /** Every order that the options get, each as their authored places: "102" swaps the first two. */
  function listOrders(options: string[], text?: string): string[] {
    const orders = seeds.map((seed) =>
      selectQuestions([buildQuestion(0, options, text)], { seed, draw: null, shuffle: true })
        .flatMap((question) => question.options.map(({ id }) => id))
        .join(''),
    );
    return [...new Set(orders)].sort();
  }

  test.each([
    ...['All of the above', 'NONE OF THE ABOVE.', 'All the above', 'all above', 'None of these'],
    ...['Both of the above are correct', 'Both', 'Neither', 'All are correct', 'All of them'],
    ...['None of the options', 'None', 'All three', 'Lahat ng nabanggit', 'Wala sa nabanggit'],
    ...['उपरोक्त सभी', 'इनमें से कोई नहीं', 'All  of\nthe above'],
  ])('"%s" stays last, even if it was written first', (text) => {
    expect(listOrders(['Cat', 'Dog', text])).toEqual(['012', '102']);
    expect(listOrders([text, 'Cat', 'Dog'])).toEqual(['120', '210']);
  });

  test('"the above" in the middle keeps the same options above it', () => {
    const options = ['Cat', 'Dog', 'Both of the above', 'Cow', 'None of the above'];
    expect(listOrders(options)).toEqual(['01234', '10234']);
  });

  test.each([
    ...['Both A and B', 'A and B', 'both (a) & (b)', 'A, B and C', 'a,b', 'A+B', 'A and B only'],
    ...['Neither A nor B', 'Only B', 'A but not B', '1 and 2', 'I and II only', 'Options 1 and 2'],
    ...['A and B are correct', 'All of the above except B', 'The first two', 'Same as option A'],
    ...['Both A and B, depending on the dose', 'All of the following', 'A और B दोनों', 'A at B'],
    ...['Option A and option B', 'Option A plus fluids', 'Only option 2', 'The previous answer'],
  ])('"%s" keeps all the options in their order', (text) => {
    expect(listOrders(['Cat', 'Dog', text])).toEqual(['012']);
  });

  test('so do options with letters of their own, and a question that names an option', () => {
    expect(listOrders(['A. Cat', 'B. Dog', 'C. Cow'])).toEqual(['012']);
    expect(listOrders(['Cat', 'Dog', 'Cow'], 'If unsure, choose option C.')).toEqual(['012']);
  });

  test.each([
    ...['Vitamins A and D', 'Above the hock', 'All four limbs', 'Both kidneys', '1,000', '2.5'],
    ...['1 or 2 days', 'Type A', 'Answer a call', 'A dog or a cat', '3', '1/2', 'All above 40 kg'],
  ])('"%s" is shuffled like any other option', (text) => {
    expect(listOrders(['Cat', 'Dog', text])).toHaveLength(6);
  });

  test.each([
    [['A. suum', 'E. coli', 'S. aureus'], undefined],
    [['Option A', 'Option B', 'Option C'], undefined],
    [['Right answer', 'Wrong answer 1', 'Wrong answer 2'], undefined],
    [['Cat', 'Dog', 'Cow'], 'Which is the drug of first choice?'],
    [['Cat', 'Dog', 'Cow'], 'Choose the best answer. A cow is down.'],
    [['Cat', 'Dog', 'Cow'], 'Which is the drug of choice 2 days after calving?'],
  ])('%j is shuffled, with the question %p', (options, text) => {
    expect(listOrders(options, text)).toHaveLength(6);
  });
});
