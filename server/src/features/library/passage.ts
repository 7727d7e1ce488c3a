import type { Passage } from '@vetportal/contract/library';

const lead = 60;
const length = 200;

// Close to the database's `fold`. Where the two differ, a match is only left unmarked.
function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-—]/g, '-')
    .toLowerCase();
}

/** For each letter of `letters`, whether it is part of one of `words`. */
function markWords(letters: string[], words: string[]): boolean[] {
  const folded = letters.map(fold);
  const letterAt = folded.flatMap((piece, index) => piece.split('').map(() => index));
  const text = folded.join('');
  const marks = letters.map(() => false);
  for (const word of words.map((each) => Array.from(each, fold).join('')).filter(Boolean)) {
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      marks.fill(true, letterAt[at], letterAt[at + word.length] ?? letters.length);
    }
  }
  return marks;
}

/** A few lines of `page`, around the longest of `words` that it holds, as that is the most telling. */
export function passageOf(page: string, words: string[]): Passage['parts'] {
  const letters = Array.from(page);
  const marks = markWords(letters, words);
  const longest = words
    .toSorted((a, b) => b.length - a.length)
    .find((word) => fold(page).includes(fold(word)));
  const centre = Math.max(0, markWords(letters, longest ? [longest] : []).indexOf(true));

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
