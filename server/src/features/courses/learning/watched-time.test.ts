import { describe, expect, test } from '@jest/globals';
import { countSeconds, subtractRanges, toWholeSeconds } from '@vetportal/contract/played-ranges';
import type { PlayedRange } from '@vetportal/contract/played-ranges';
import fc from 'fast-check';
import { DAY, HOUR, MINUTE } from '../../../platform/clock';
import { continueSitting, creditRanges, getRequiredSeconds, startSitting } from './watched-time';

const seeded = { seed: 1 };
const length = 120;
const time = fc.integer({ min: 0, max: 1300 }).map((tenths) => tenths / 10);
const range = fc.tuple(time, time).map(([a, b]): PlayedRange => [Math.min(a, b), Math.max(a, b)]);
const ranges = fc.array(range, { maxLength: 5 });

const listSeconds = (played: PlayedRange[]) =>
  played.flatMap(([from, to]) => Array.from({ length: to - from }, (_, at) => from + at));

/** A vet who opens some recordings at time 0. `report` returns the seconds credited in one. */
function createVet(recordings = 1, lessonSeconds = length) {
  let spentUntil = 0;
  const playbacks = Array.from({ length: recordings }, () => ({
    played: [] as PlayedRange[],
    sitting: startSitting(0),
  }));
  return {
    countAll: () => countSeconds(playbacks.flatMap(({ played }) => played)),
    report(reported: PlayedRange[], now: number, recording = 0): PlayedRange[] {
      const playback = playbacks[recording];
      if (!playback) throw new Error('No such recording');
      const sitting = continueSitting(playback.sitting, lessonSeconds, now);
      const after = creditRanges(
        { played: playback.played, spentUntil },
        { ranges: reported, lessonSeconds, sitting, now },
      );
      spentUntil = after.spentUntil;
      playbacks[recording] = { played: after.played, sitting };
      return after.played;
    },
  };
}

/** Sends each report after time enough for the whole recording. */
function reportSlowly(reports: PlayedRange[][]): PlayedRange[] {
  const vet = createVet();
  return reports.map((each, at) => vet.report(each, (at + 1) * MINUTE)).at(-1) ?? [];
}

describe('distinct seconds', () => {
  test('a second counts once, and only if its middle was played', () => {
    fc.assert(
      fc.property(fc.array(ranges), (reports) => {
        const expected = listSeconds([[0, length]]).filter((second) =>
          reports.flat().some(([from, to]) => from < second + 0.5 && second + 0.5 <= to),
        );
        expect(listSeconds(reportSlowly(reports))).toEqual(expected);
      }),
      seeded,
    );
  });

  test('order, repetition and splitting make no difference', () => {
    const reordered = ranges.chain((all) =>
      fc.tuple(
        fc.constant(all),
        fc.shuffledSubarray([...all, ...all], { minLength: all.length * 2 }),
      ),
    );
    fc.assert(
      fc.property(reordered, ([all, shuffled]) => {
        const halves = shuffled.flatMap(([from, to]): PlayedRange[][] => [
          [[(from + to) / 2, to]],
          [[from, (from + to) / 2]],
        ]);
        expect(reportSlowly(halves)).toEqual(reportSlowly([all]));
      }),
      seeded,
    );
  });

  test('subtracting leaves exactly the seconds that were not removed', () => {
    const merged = ranges.map((all) => toWholeSeconds(all, length));
    fc.assert(
      fc.property(merged, merged, (all, removed) => {
        const gone = new Set(listSeconds(removed));
        expect(listSeconds(subtractRanges(all, removed))).toEqual(
          listSeconds(all).filter((second) => !gone.has(second)),
        );
      }),
      seeded,
    );
  });
});

describe('the time that has passed', () => {
  test('bounds all recordings together, even when calls overtake each other', () => {
    const call = fc.record({
      ranges,
      recording: fc.nat(2),
      afterMs: fc.nat(9000),
      lateMs: fc.nat(2000),
    });
    fc.assert(
      fc.property(fc.array(call, { maxLength: 30, size: 'max' }), (calls) => {
        const vet = createVet(3);
        let now = 0;
        for (const each of calls) {
          now += each.afterMs;
          vet.report(each.ranges, now - each.lateMs, each.recording);
          expect(vet.countAll()).toBeLessThanOrEqual((2 * now) / 1000);
        }
      }),
      seeded,
    );
  });

  test('costs a vet at double speed nothing, however long their saves fail', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 2700 })), (arrivals) => {
        const vet = createVet(1, 5400);
        for (const second of [...arrivals.sort((a, b) => a - b), 2700]) {
          expect(vet.report([[0, second * 2]], second * 1000)).toEqual([[0, second * 2]]);
        }
      }),
      seeded,
    );
  });

  test('does not include a month away, and what is sent again counts from the return', () => {
    const vet = createVet(1, 5400);
    expect(vet.report([[0, 5400]], 30 * DAY)).toEqual([]);
    expect(vet.report([[0, 5400]], 30 * DAY + MINUTE)).toEqual([[0, 120]]);
  });

  test("includes a pause of up to the recording's length and 12 hours", () => {
    const longestPause = length * 1000 + 12 * HOUR;
    const reportAfter = (pause: number) => createVet().report([[0, length]], pause);
    expect([HOUR, longestPause].map(reportAfter)).toEqual([[[0, length]], [[0, length]]]);
    expect(reportAfter(longestPause + 1)).toEqual([]);
  });
});

test.each([
  ['Video', 5400, 90, 4860],
  ['Audio', 5400, 100, 5398],
  ['Video', 4, 100, 4],
  ['Video', 1, 1, 1],
  ['Video', 5400, 0, 0],
  ['Reading Material', 600, 90, 0],
] as const)('%s of %d seconds at %d%% needs %d', (type, seconds, watch_share, expected) => {
  expect(getRequiredSeconds({ type, seconds }, { watch_share })).toBe(expected);
});

test('time played offline counts from the last contact, however long ago, and never from before it', () => {
  const day = 24 * 3600_000;
  const sitting = { startedAt: 0, lastContactAt: day };
  expect(continueSitting(sitting, 600, 5 * day).startedAt).toBe(5 * day);
  expect(continueSitting(sitting, 600, 5 * day, true).startedAt).toBe(day);
});
