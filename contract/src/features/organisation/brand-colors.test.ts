import fc from 'fast-check';
import {
  describeLowContrast,
  getBrandColors,
  getContrast,
  mixColors,
  normaliseColor,
} from './brand-colors';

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
      // The lightest spot of the visitor's banner, whose amber is on large text and icons only.
      const banner = mixColors(mixColors(primaryDeep, primary, 25), '#ffffff', 6);
      expect(getContrast(banner, '#e9a23b')).toBeGreaterThanOrEqual(3);
      const grounds = ['#ffffff', '#f7f5f0', '#fcf1dd', '#e5f4ea', '#fdecea'];
      const pairs = [
        ...grounds.map((ground) => [primary, ground]),
        [banner, primarySoft],
        [primary, primarySoft],
        [primaryDeep, primarySoft],
        [primaryDeep, '#e9a23b'],
        ['#52625f', primarySoft],
      ];
      expect(pairs.filter((pair) => getContrast(...pair) < 4.5)).toEqual([]);
    }),
    { seed: 1, numRuns: 500, examples: [['#000000'], ['#0000ff'], ['#ffff00'], ['#ffffff']] },
  );
});

test.each([' #7A1F3D ', '7a1f3d'])('"%s" is #7a1f3d', (typed) => {
  expect(normaliseColor(typed)).toBe('#7a1f3d');
});
