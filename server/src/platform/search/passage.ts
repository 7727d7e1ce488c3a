import type { PassageParts } from '@vetportal/contract/search';

const leadingChars = 60;
const maxPassageChars = 200;

/** What `unaccent` makes of the common characters that Unicode does not decompose. */
const plainForms: Partial<Record<string, string>> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  '‘': "'",
  '’': "'",
  ʼ: "'",
  '′': "'",
  '“': '"',
  '”': '"',
  '×': '*',
  '±': '+/',
  '⁄': '/',
};

// Approximates the SQL function `fold`. Where the two differ, a match is just not highlighted.
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\p{Pd}\p{Cf}\u2212]/gu, '')
    .replace(/./gu, (char) => plainForms[char] ?? char);
}

// Nearly every character is ASCII, and `fold` is far too slow to call for each.
const foldChar = (char: string) =>
  char < '\x80' && char !== '-' ? char.toLowerCase() : fold(char);

/** A page's folded text, with the index of the original character for each offset in it. */
interface FoldedPage {
  text: string;
  sourceIndexes: number[];
  charCount: number;
}

function foldChars(chars: string[]): FoldedPage {
  const pieces = chars.map(foldChar);
  const sourceIndexes: number[] = [];
  pieces.forEach((piece, index) => {
    for (let left = piece.length; left > 0; left -= 1) sourceIndexes.push(index);
  });
  return { text: pieces.join(''), sourceIndexes, charCount: chars.length };
}

/** For each character of the page, whether it is part of one of `words`. */
function findMatchedChars(
  { text, sourceIndexes, charCount }: FoldedPage,
  words: string[],
): boolean[] {
  const matched = new Array<boolean>(charCount).fill(false);
  for (const word of words) {
    for (let offset = text.indexOf(word); offset >= 0; offset = text.indexOf(word, offset + 1)) {
      matched.fill(true, sourceIndexes[offset], sourceIndexes[offset + word.length] ?? charCount);
    }
  }
  return matched;
}

/** An excerpt of `page` around the longest of `words` in it, which is the most specific match. */
export function extractPassage(page: string, words: string[]): PassageParts {
  const chars = Array.from(page);
  const folded = foldChars(chars);
  const foldedWords = words.map((word) => Array.from(word, foldChar).join('')).filter(Boolean);
  const matched = findMatchedChars(folded, foldedWords);
  const longest = foldedWords
    .toSorted((a, b) => b.length - a.length)
    .find((word) => folded.text.includes(word));
  const centre = longest ? (folded.sourceIndexes[folded.text.indexOf(longest)] ?? 0) : 0;

  // Cuts fall between words, where there is a space to cut at.
  let start = Math.max(0, centre - leadingChars);
  const firstSpace = chars.indexOf(' ', start - 1);
  if (start > 0 && firstSpace >= 0 && firstSpace < centre) start = firstSpace + 1;
  let end = Math.min(chars.length, start + maxPassageChars);
  const lastSpace = chars.lastIndexOf(' ', end);
  if (end < chars.length && lastSpace > centre) end = lastSpace;

  const parts: PassageParts = [];
  const append = (text: string, match = false) => {
    const last = parts.at(-1);
    if (last?.match === match) last.text += text;
    else parts.push({ text, match });
  };
  if (start > 0) append('…');
  chars.slice(start, end).forEach((char, index) => {
    append(char, matched[start + index]);
  });
  if (end < chars.length) append('…');
  return parts;
}
