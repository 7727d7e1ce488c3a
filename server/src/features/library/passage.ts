import type { Passage } from '@vetportal/contract/library';

const lead = 60;
const length = 200;

// Approximates the SQL function `fold`. Where the two differ, a match is just not highlighted.
function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-—]/g, '-')
    .toLowerCase();
}

// Nearly every character is ASCII, and `fold` is far too slow to call for each.
const foldLetter = (letter: string) => (letter < '\x80' ? letter.toLowerCase() : fold(letter));

/** A page's folded text, with the index of the original character for each offset in it. */
interface Folded {
  text: string;
  letterAt: number[];
  letters: number;
}

function foldLetters(letters: string[]): Folded {
  const pieces = letters.map(foldLetter);
  const letterAt: number[] = [];
  pieces.forEach((piece, index) => {
    for (let left = piece.length; left > 0; left -= 1) letterAt.push(index);
  });
  return { text: pieces.join(''), letterAt, letters: letters.length };
}

/** For each character of the page, whether it is part of one of `words`. */
function markWords({ text, letterAt, letters }: Folded, words: string[]): boolean[] {
  const marks = new Array<boolean>(letters).fill(false);
  for (const word of words) {
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      marks.fill(true, letterAt[at], letterAt[at + word.length] ?? letters);
    }
  }
  return marks;
}

/** An excerpt of `page` around the longest of `words` in it, which is the most specific match. */
export function passageOf(page: string, words: string[]): Passage['parts'] {
  const letters = Array.from(page);
  const folded = foldLetters(letters);
  const sought = words.map((word) => Array.from(word, foldLetter).join('')).filter(Boolean);
  const marks = markWords(folded, sought);
  const longest = sought
    .toSorted((a, b) => b.length - a.length)
    .find((word) => folded.text.includes(word));
  const centre = longest ? (folded.letterAt[folded.text.indexOf(longest)] ?? 0) : 0;

  // Cuts fall between words, where there is a space to cut at.
  let start = Math.max(0, centre - lead);
  const firstSpace = letters.indexOf(' ', start - 1);
  if (start > 0 && firstSpace >= 0 && firstSpace < centre) start = firstSpace + 1;
  let end = Math.min(letters.length, start + length);
  const lastSpace = letters.lastIndexOf(' ', end);
  if (end < letters.length && lastSpace > centre) end = lastSpace;

  const parts: Passage['parts'] = [];
  const append = (text: string, match = false) => {
    const last = parts.at(-1);
    if (last?.match === match) last.text += text;
    else parts.push({ text, match });
  };
  if (start > 0) append('…');
  letters.slice(start, end).forEach((letter, index) => {
    append(letter, marks[start + index]);
  });
  if (end < letters.length) append('…');
  return parts;
}
