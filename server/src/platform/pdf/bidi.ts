import createBidi, { type BidiCharTypeName } from 'bidi-js';

const bidi = createBidi();

/** The blocks of right-to-left scripts, and the invisible characters that set a direction. */
const mayRunRightToLeft =
  /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

// bidi-js reads UTF-16 units, and would take each half of a pair for a left-to-right letter.
const placeholders: Partial<Record<BidiCharTypeName, string>> = {
  L: 'a',
  R: '\u05d0',
  AL: '\u0627',
  EN: '0',
  AN: '\u0660',
  NSM: '\u0300',
};

/**
 * The level that Unicode's bidirectional algorithm gives each UTF-16 unit of a paragraph. Odd
 * levels run right to left. The first letter sets the paragraph's direction, as `dir="auto"` does.
 */
export function getBidiLevels(text: string): Uint8Array {
  if (!mayRunRightToLeft.test(text)) return new Uint8Array(text.length);
  const singleUnits = text.replace(/[\u{10000}-\u{10ffff}]/gu, (pair) =>
    (placeholders[bidi.getBidiCharTypeName(pair)] ?? '*').repeat(2),
  );
  return bidi.getEmbeddingLevels(singleUnits).levels;
}

export const isRightToLeft = (level: number): boolean => level % 2 === 1;

/** Reorders the pieces of one line from reading order to left-to-right display order. */
export function toVisualOrder<Piece extends { level: number }>(line: Piece[]): Piece[] {
  if (line.every(({ level }) => level === 0)) return line;
  // A line never ends in a space, so only the levels matter, and any letter can represent a piece.
  const order = bidi.getReorderedIndices('a'.repeat(line.length), {
    levels: Uint8Array.from(line, ({ level }) => level),
    paragraphs: [{ start: 0, end: line.length - 1, level: 0 }],
  });
  return order.flatMap((index) => line[index] ?? []);
}

/** Keeps a user's text in its own direction inside an English sentence, as `<bdi>` does. */
export const isolateDirection = (text: string): string => `\u2068${text}\u2069`;
