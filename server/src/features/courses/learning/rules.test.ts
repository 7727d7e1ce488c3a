import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { validateSubmission, gradeQuiz, type GradableQuestion } from './grading';
import { calculatePercentage } from './percentage';
import {
  getUnlocksAfterEdit,
  getUnlocksAfterLesson,
  isComplete,
  getOpenChapterIds,
  type Outline,
} from './unlocking';

const seeded = { seed: 1 };

describe('grading', () => {
  const flags = (length: number) =>
    fc
      .array(fc.boolean(), { minLength: length, maxLength: length })
      .filter((all) => all.includes(true));
  const answeredQuestion = fc
    .integer({ min: 2, max: 5 })
    .chain((options) =>
      fc
        .record({ key: flags(options), guess: flags(options), knows: fc.boolean() })
        .map(({ key, guess, knows }) => ({ key, ticked: knows ? key : guess })),
    );
  const submissions = fc.array(answeredQuestion, { minLength: 1, maxLength: 30 });

  function gradeSubmission(submission: { key: boolean[]; ticked: boolean[] }[]) {
    const questions: GradableQuestion[] = submission.map(({ key }, id) => ({
      id,
      options: key.map((correct, place) => ({ id: id * 10 + place, correct })),
    }));
    const choices = new Map(
      submission.map(({ ticked }, id) => [
        id,
        new Set(ticked.flatMap((on, place) => (on ? [id * 10 + place] : []))),
      ]),
    );
    return { questions, choices, ...gradeQuiz(questions, choices, 80) };
  }

  test('a question is wrong exactly when the chosen options differ from the correct ones', () => {
    fc.assert(
      fc.property(submissions, (submission) => {
        const differing = submission.flatMap(({ key, ticked }, id) =>
          key.join() === ticked.join() ? [] : [id],
        );
        expect(gradeSubmission(submission).wrongIds).toEqual(differing);
      }),
      seeded,
    );
  });

  test('the order of the questions does not alter the grade', () => {
    fc.assert(
      fc.property(
        submissions,
        (submission) =>
          gradeSubmission(submission).grade === gradeSubmission(submission.toReversed()).grade,
      ),
      seeded,
    );
  });

  test('the grade has two decimals, and passes exactly when it reads 80.00 or more', () => {
    const sizes = fc.integer({ min: 1, max: 500 });
    fc.assert(
      fc.property(sizes, fc.integer({ min: -2, max: 2 }), (total, offset) => {
        const right = Math.min(total, Math.max(0, Math.floor(total * 0.8) + offset));
        const { grade, passed } = gradeSubmission(
          Array.from({ length: total }, (_, n) => ({
            key: [true, false],
            ticked: [n < right, n >= right],
          })),
        );
        expect(Math.abs(grade - (right / total) * 100)).toBeLessThan(0.00501);
        expect(Number(grade.toFixed(2))).toBe(grade);
        expect([passed, grade >= 80]).toEqual(Array(2).fill(right * 5 >= total * 4));
      }),
      seeded,
    );
  });

  test('a submission is valid only if it answers every question from its own options', () => {
    fc.assert(
      fc.property(submissions, fc.nat(), (submission, pick) => {
        const { questions, choices } = gradeSubmission(submission);
        const id = pick % submission.length;
        const validateWith = (question: number, options: number[]) =>
          validateSubmission(questions, new Map(choices).set(question, new Set(options)));
        expect(validateSubmission(questions, choices)).toBeUndefined();
        expect(validateWith(id, [])).toBe('unanswered');
        expect(validateWith(id, [(id + 1) * 10])).toBe('unknown');
        expect(validateWith(submission.length, [])).toBe('unknown');
      }),
      seeded,
    );
  });
});

describe('unlocking', () => {
  const outlines = fc.array(fc.nat(3), { maxLength: 6 }).map((sizes) =>
    sizes.map((size, id) => ({
      id,
      lessons: Array.from({ length: size }, (_, place) => ({ id: id * 10 + place })),
    })),
  );
  const getLessons = (outline: Outline) => outline.flatMap(({ lessons }) => lessons);
  const none = new Set<number>();

  test('in any lesson order, a chapter opens exactly when all before it are complete, and no one is stuck', () => {
    fc.assert(
      fc.property(outlines, fc.infiniteStream(fc.nat()), (outline, picks) => {
        const completed = new Set<number>();
        let open = none;
        while (completed.size < getLessons(outline).length) {
          open = getOpenChapterIds(outline, completed, open);
          const expectedOpen = outline.filter(
            ({ lessons }, index) =>
              lessons.length > 0 &&
              outline.slice(0, index).every((before) => isComplete(before, completed)),
          );
          expect([...open]).toEqual(expectedOpen.map(({ id }) => id));
          const toDo = getLessons(expectedOpen).filter(({ id }) => !completed.has(id));
          expect(toDo).not.toEqual([]);
          completed.add(toDo[Number(picks.next().value) % toDo.length]?.id ?? -1);
        }
      }),
      seeded,
    );
  });

  test('after any mix of progress and edits, exactly the chapters earned or started stay unlocked', () => {
    const step = fc.record({
      kind: fc.constantFrom('study', 'study', 'move chapter', 'move lesson', 'add', 'empty'),
      from: fc.nat(),
      to: fc.nat(),
    });
    const nonEmptyOutlines = outlines.filter((outline) => outline.length > 0);
    fc.assert(
      fc.property(
        nonEmptyOutlines,
        fc.array(step, { maxLength: 30, size: 'max' }),
        (start, steps) => {
          const outline = structuredClone(start);
          const [completed, unlocked, expectedUnlocked] = [
            new Set<number>(),
            new Set<number>(),
            new Set(),
          ];
          const pick = (list, n: number) => list[n % list.length];
          const open = () => getOpenChapterIds(outline, completed, unlocked);

          for (const [stepIndex, { kind, from, to }] of steps.entries()) {
            const [source, target] = [pick(outline, from), pick(outline, to)];
            if (kind === 'study') {
              const chapter = pick(
                outline.filter(({ id }) => open().has(id)),
                from,
              );
              if (!chapter) continue;
              const lesson = pick(chapter.lessons, to);
              const wasComplete = isComplete(chapter, completed);
              for (const id of getUnlocksAfterLesson(lesson.id, outline, completed))
                unlocked.add(id);
              completed.add(lesson.id);
              expectedUnlocked.add(chapter.id);
              const next = outline
                .slice(outline.indexOf(chapter) + 1)
                .find((each) => each.lessons[0]);
              if (next && !wasComplete && isComplete(chapter, completed))
                expectedUnlocked.add(next.id);
            } else {
              if (kind === 'add') target.lessons.push({ id: 100 + stepIndex });
              if (kind === 'empty') source.lessons = [];
              if (kind === 'move lesson') target.lessons.push(...source.lessons.splice(0, 1));
              if (kind === 'move chapter') {
                outline.splice(to % outline.length, 0, ...outline.splice(from % outline.length, 1));
              }
              const earned = getUnlocksAfterEdit(outline, { completed, finished: false });
              for (const id of earned) unlocked.add(id);
            }

            // With an unfinished lesson in every chapter, only permanently unlocked ones are open.
            const grown = [-1, ...outline.map(({ id }) => id)].map((id) => ({
              id,
              lessons: [{ id: -1 }],
            }));
            expect(getOpenChapterIds(grown, completed, unlocked)).toEqual(
              new Set([-1, ...expectedUnlocked]),
            );
          }
        },
      ),
      seeded,
    );
  });

  test('what an edit unlocks for a vet who has finished does not depend on chapter order', () => {
    const reordered = outlines.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    fc.assert(
      fc.property(
        reordered,
        fc.uniqueArray(fc.nat(52), { maxLength: 3 }),
        ([before, after], left) => {
          const done = getLessons(before).filter(({ id }) => !left.includes(id));
          const progress = { completed: new Set(done.map(({ id }) => id)), finished: true };
          const earned = getUnlocksAfterEdit(before, progress);
          expect(getUnlocksAfterEdit(after, progress)).toEqual(earned);
          for (const id of earned)
            expect(getOpenChapterIds(after, progress.completed, none)).toContain(id);
        },
      ),
      seeded,
    );
  });

  test('a chapter once unlocked stays so, however the course is edited and reordered', () => {
    const edited = outlines.chain((all) => fc.shuffledSubarray(all));
    const someLessons = fc.uniqueArray(fc.nat(52), { maxLength: 50 });
    fc.assert(
      fc.property(outlines, edited, someLessons, (before, after, done) => {
        const wasOpen = getOpenChapterIds(before, new Set(done), none);
        const isOpen = getOpenChapterIds(after, new Set(done), wasOpen);
        for (const { id, lessons } of after) {
          if (lessons.length === 0) expect(isOpen).not.toContain(id);
          else if (wasOpen.has(id)) expect(isOpen).toContain(id);
        }
      }),
      seeded,
    );
  });
});

describe('the percentage', () => {
  const counts = fc.record({ lessons: fc.integer({ min: 1, max: 2000 }), left: fc.nat(2000) });

  test('is rounded down, and is 100 only with nothing left', () => {
    const nearlyDone = counts.map((count) => ({ ...count, left: count.left % 3 }));
    fc.assert(
      fc.property(fc.oneof(counts, nearlyDone), ({ lessons, left }) => {
        const completed = Math.max(0, lessons - left);
        const percent = calculatePercentage({ completed, lessons, finished: false });
        expect(Number.isInteger(percent)).toBe(true);
        expect(percent * lessons).toBeLessThanOrEqual(completed * 100);
        expect((percent + 1) * lessons).toBeGreaterThan(completed * 100);
        expect(percent === 100).toBe(left === 0);
      }),
      seeded,
    );
  });

  test('never exceeds 100, and stays there once the course is finished', () => {
    fc.assert(
      fc.property(fc.nat(50), fc.nat(50), (completed, lessons) => {
        expect(calculatePercentage({ completed, lessons, finished: false })).toBeLessThanOrEqual(
          100,
        );
        expect(calculatePercentage({ completed, lessons, finished: true })).toBe(100);
      }),
      seeded,
    );
  });

  test('is 0 for a course with no lessons', () => {
    expect(calculatePercentage({ completed: 0, lessons: 0, finished: false })).toBe(0);
  });
});
