import { formatCodePoint } from '../printable/printable';
import { families } from './font-files';
import { loadFont } from './fonts';

/** Every character that one of the fonts has, as ranges such as U+0020-U+007E. */
export function readFontCoverage(): string[] {
  const all = new Set(families.flatMap((family) => [...loadFont(family).face.collectUnicodes()]));
  // A private-use character means something else in each font, so ours would draw the wrong thing.
  const codePoints = [...all]
    .filter((codePoint) => !/\p{Private_Use}/u.test(String.fromCodePoint(codePoint)))
    .sort((one, other) => one - other);

  const ranges: { first: number; last: number }[] = [];
  for (const codePoint of codePoints) {
    const range = ranges.at(-1);
    if (range?.last === codePoint - 1) range.last = codePoint;
    else ranges.push({ first: codePoint, last: codePoint });
  }
  return ranges.map(({ first, last }) =>
    [...new Set([first, last])].map(formatCodePoint).join('-'),
  );
}
