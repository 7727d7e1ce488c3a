import fc from 'fast-check';
import { describeLowContrast, getBrandColors, getContrast, normaliseColor } from './brand-colors';

const anyColor = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

test("contrast is WCAG's ratio", () => {
  expect(getContrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(getContrast('#ffffff', '#767676')).toBeCloseTo(4.54);
});

test('an accepted colour, or the one suggested in its place, is readable in every shade', () => {
  fc.assert(
    fc.property(anyColor, (typed) => {
      const color = describeLowContrast(typed)?.match(/#\w{6}/)[0] ?? typed;
      expect(describeLowContrast(color)).toBeUndefined();
      const { primary, primaryDeep, primarySoft } = getBrandColors(color);
      const pairs = [
        [primary, '#ffffff'],
        [primary, primarySoft],
        [primaryDeep, primarySoft],
        [primaryDeep, '#e9a23b'],
        ['#52625f', primarySoft],
      ];
      expect(pairs.filter((pair) => getContrast(...pair) < 4.5)).toEqual([]);
    }),
    { seed: 1, numRuns: 500, examples: [['#000000'], ['#0000ff'], ['#ffff00']] },
  );
});

test.each([' #7A1F3D ', '7a1f3d'])('"%s" is #7a1f3d', (typed) => {
  expect(normaliseColor(typed)).toBe('#7a1f3d');
});
