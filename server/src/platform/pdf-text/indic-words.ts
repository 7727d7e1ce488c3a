import { listTextObjects, measureChar, measureObject, type Pdfium } from './pdfium';

/** Devanagari to Sinhala, and the joiners that they use. */
export const indicLetter = /[\u0900-\u0dff\u200c\u200d]/;
/** More than any one syllable is drawn with. */
const maxSyllableObjects = 12;

interface PageChar {
  text: string;
  index: number;
  line: number;
  /** PDFium saw a gap here. The PDF has no such character. */
  isAdded: boolean;
  /** The place of its object in the page's drawing order, or -1. */
  order: number;
}

/**
 * Mends the Indic words in a page's characters. PDFium places a syllable by its first glyph alone,
 * so it adds spaces inside words (कि लनी), and swaps the parts of a conjunct that overlap.
 */
export function mendIndicWords(
  pdfium: Pdfium,
  page: number,
  textPage: number,
  texts: string[],
): string[] {
  const objects = listTextObjects(pdfium, page);
  const orders = new Map(objects.map((object, order) => [object, order]));
  let line = 0;
  const chars = texts.map((text, index) => ({
    text,
    index,
    line: text.endsWith('\n') ? line++ : line,
    isAdded: pdfium.FPDFText_IsGenerated(textPage, index) === 1,
    order: orders.get(pdfium.FPDFText_GetTextObject(textPage, index)) ?? -1,
  }));
  // TeX writes no spaces, so on its pages the added ones are all that separates words.
  const hasOwnSpaces = chars.some(({ text, isAdded }) => text === ' ' && !isAdded);
  // Where LibreOffice substitutes a font, it draws all the spaces first, in the original one.
  // PDFium keeps one of them, in the wrong place, so only gaps show where the line's words end.
  const detachedSpaces = new Set(
    chars.filter(
      ({ text, isAdded, order, index }) =>
        text === ' ' &&
        !isAdded &&
        order < (chars[index - 1]?.order ?? 0) &&
        measureObject(pdfium, objects[order] ?? 0).height < 1,
    ),
  );
  const detachedLines = new Set(Array.from(detachedSpaces, (space) => space.line));

  function isInsideWord(before?: PageChar, after?: PageChar): boolean {
    if (!before || !after || !indicLetter.test(before.text)) return false;
    if (/\p{M}/u.test(after.text)) return true;
    const distance = after.order - before.order;
    if (Math.abs(distance) > maxSyllableObjects) return false;
    const isDetached = detachedLines.has(before.line);
    // Without spaces of its own, only glyphs that PDFium skipped can explain a gap.
    if (!hasOwnSpaces && distance < 2) return false;
    const syllable = objects
      .slice(before.order, Math.max(after.order, before.order + 1))
      .map((object) => measureObject(pdfium, object));
    const next = measureObject(pdfium, objects[after.order] ?? 0);
    const gap =
      isDetached && distance === 0
        ? measureChar(pdfium, textPage, after.index).left -
          measureChar(pdfium, textPage, before.index).right
        : next.left - Math.max(...syllable.map(({ right }) => right));
    const height = Math.max(next.height, ...syllable.map((box) => box.height));
    return gap < height * (hasOwnSpaces && !isDetached ? 0.4 : 0.2);
  }

  const isDoubtful = (char: PageChar) =>
    (char.text === ' ' && char.isAdded) || detachedSpaces.has(char);
  const withoutFalseSpaces = chars.filter(
    (char, index) => !(isDoubtful(char) && isInsideWord(chars[index - 1], chars[index + 1])),
  );
  return sortWithinWords(withoutFalseSpaces).map(({ text }) => text);
}

function sortWithinWords(chars: PageChar[]): PageChar[] {
  const runs: PageChar[][] = [];
  let word: PageChar[] | undefined;
  for (const char of chars) {
    const isLetter = indicLetter.test(char.text);
    if (isLetter && word) word.push(char);
    else {
      const run = [char];
      runs.push(run);
      word = isLetter ? run : undefined;
    }
  }
  return runs.flatMap((run) => run.sort((a, b) => a.order - b.order));
}
