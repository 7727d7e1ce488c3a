import { describeUnprintable, findUnprintable, toPrintable } from './printable';

test('the message names each character once, with its number', () => {
  expect(describeUnprintable('Name', '陈 Chen 陈')).toBe(
    'Name has a character that cannot be printed: 陈 (U+9648)',
  );
  expect(describeUnprintable('Title', '🐄一二三四五六')).toBe(
    'Title has characters that cannot be printed: 🐄 (U+1F404), 一 (U+4E00), 二 (U+4E8C), 三 (U+4E09), 四 (U+56DB) and 2 more',
  );
  expect(describeUnprintable('Name', 'عائشہ Khan')).toBeUndefined();
});

test('invisible characters pass, and private-use ones do not', () => {
  expect(findUnprintable('a\u200c\u200d\u00ad\u200b\u200f\ufe0f\u3000\t\n')).toEqual([]);
  expect(findUnprintable('\uf0b7')).toEqual(['\uf0b7']);
});

test('a character is spelt out where it can be, and a run of others is one mark', () => {
  expect(toPrintable('5 ㎎（oral） m²')).toBe('5 mg(oral) m²');
  expect(toPrintable('陈伟 Chen 👩\u200d🔬')).toBe('[…] Chen […]');
});
