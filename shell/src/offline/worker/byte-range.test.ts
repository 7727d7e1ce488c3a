import fc from 'fast-check';
import { parseByteRange } from './byte-range';

test("Safari's first two bytes, an open end, a suffix, and no range", () => {
  expect(
    ['bytes=0-1', 'bytes=90-', 'bytes=-5', null].map((header) => parseByteRange(header, 100)),
  ).toEqual([
    { start: 0, end: 2, isPartial: true },
    { start: 90, end: 100, isPartial: true },
    { start: 95, end: 100, isPartial: true },
    { start: 0, end: 100, isPartial: false },
  ]);
});

test('a range is cut to the file, and refused if it starts beyond it', () => {
  fc.assert(
    fc.property(
      fc.nat(200),
      fc.nat(200),
      fc.integer({ min: 1, max: 200 }),
      (from, length, size) => {
        const range = parseByteRange(`bytes=${from}-${from + length}`, size);
        expect(range && [range.start, range.end]).toEqual(
          from < size ? [from, Math.min(size, from + length + 1)] : undefined,
        );
      },
    ),
    { seed: 1 },
  );
});
