import { fontCoverage } from './font-coverage';

/** Printed in a PDF in place of stored text that no font covers. */
export const omissionMark = '[…]';

const maxNamedCharacters = 5;

const covered = fontCoverage.replace(/\s*U\+(\w+)\s*/g, '\\u{$1}');
const invisible = String.raw`\s\p{Cc}\p{Default_Ignorable_Code_Point}`;
const uncovered = new RegExp(`[^${covered}${invisible}]`, 'gu');
const uncoveredRun = new RegExp(`${uncovered.source}(?:\\u200d?${uncovered.source})*`, 'gu');

/** Spells out a character that no font has, where Unicode says how: ㎎ becomes mg. */
function substituteEquivalents(text: string): string {
  return text.normalize().replace(uncovered, (character) => {
    const equivalent = character.normalize('NFKD');
    return equivalent.search(uncovered) < 0 ? equivalent : character;
  });
}

/** The characters of `text` that cannot be printed, each once. */
export function findUnprintable(text: string): string[] {
  return [...new Set(substituteEquivalents(text).match(uncovered))];
}

/** `text` in characters that the fonts have, with the omission mark for any others. */
export function toPrintable(text: string): string {
  return substituteEquivalents(text).replace(uncoveredRun, omissionMark);
}

/** The message for a field that the contract marks as `printable`, or none if all of it prints. */
export function describeUnprintable(label: string, text: string): string | undefined {
  const characters = findUnprintable(text);
  if (characters.length === 0) return undefined;
  // The number identifies a character that the user's screen cannot show either.
  const named = characters
    .slice(0, maxNamedCharacters)
    .map((character) => `${character} (${formatCodePoint(character.codePointAt(0) ?? 0)})`);
  const more = characters.length - named.length;
  const what = characters.length === 1 ? 'a character' : 'characters';
  return `${label} has ${what} that cannot be printed: ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/** "U+00E9". */
export function formatCodePoint(codePoint: number): string {
  return `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
}
