import * as harfbuzz from 'harfbuzzjs';
import { toPrintable } from '../printable/printable';
import { getBidiLevels, isRightToLeft } from './bidi';
import { scriptFamilies, type Family } from './font-files';
import { chooseFamily, loadFont, type Typeface } from './fonts';
import { memoize } from './memoize';

/** The smallest piece of text that can be drawn alone: a letter, ligature or Indic syllable. */
export interface Cluster {
  /** The same for clusters that look and read the same. */
  key: string;
  text: string;
  family: Family;
  /** Its bidirectional level. */
  level: number;
  advance: number;
  glyphs: { id: number; x: number; y: number }[];
}

/** Invisible characters, except those that join letters, keep them apart or set a direction. */
const ignorableCharacters =
  /(?![\p{Join_Control}\p{Bidi_Control}])\p{Default_Ignorable_Code_Point}/gu;

// Intl.Segmenter would do, but in Node 20 its time grows with the square of the text's length.
const letterWithMarks = /\p{Join_Control}*.[\p{M}\p{Join_Control}]*/gu;

// HarfBuzz's memory is freed only by the garbage collector, so one buffer serves every run.
const buffer = new harfbuzz.Buffer();

/**
 * Shapes one paragraph as a browser would: letters joined, conjuncts formed, vowel signs and
 * accents in place, brackets mirrored. The clusters are in reading order.
 */
export function shapeText(text: string, face: Typeface): Cluster[] {
  const paragraph = toPrintable(text)
    .replace(ignorableCharacters, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const levels = getBidiLevels(paragraph);
  const clusters: Cluster[] = [];
  for (const { 0: word, index } of paragraph.matchAll(/ |[^ \p{Bidi_Control}]+/gu)) {
    let start = 0;
    for (let end = 1; end <= word.length; end++) {
      const level = levels[index + start] ?? 0;
      if (end < word.length && levels[index + end] === level) continue;
      clusters.push(...shapeWord(word.slice(start, end), face, level));
      start = end;
    }
  }
  return clusters;
}

const chooseFamilyCached = memoize(chooseFamily);

/** A record repeats most of its words, so each is shaped once. */
const shapeWord = memoize((word: string, face: Typeface, level: number): Cluster[] => {
  const runs: { family: Family; text: string }[] = [];
  const add = (letter: string) => {
    const last = runs.at(-1);
    const family = chooseFamilyCached(letter, face, last?.family);
    if (!family) return false;
    if (last?.family === family) last.text += letter;
    else runs.push({ family, text: letter });
    return true;
  };
  for (const letter of word.match(letterWithMarks) ?? []) {
    // No one font has a letter of one script together with a mark of another.
    if (!add(letter)) for (const character of letter) add(character);
  }
  return runs.flatMap(({ text, family }) => shapeRun(text, family, level));
});

function shapeRun(run: string, family: Family, level: number): Cluster[] {
  buffer.reset();
  buffer.addText(run);
  // Urdu writes 4, 6 and 7 differently from Persian, which is the font's default.
  if (family === scriptFamilies.Arabic) buffer.setLanguage('ur');
  buffer.guessSegmentProperties();
  buffer.setDirection(harfbuzz.Direction[isRightToLeft(level) ? 'RTL' : 'LTR']);
  harfbuzz.shape(loadFont(family), buffer);

  const positions = buffer.getGlyphPositions();
  const byStart = new Map<number, Pick<Cluster, 'advance' | 'glyphs'>>();
  buffer.getGlyphInfos().forEach(({ codepoint: id, cluster: start }, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    const cluster = byStart.get(start) ?? { advance: 0, glyphs: [] };
    cluster.glyphs.push({ id, x: cluster.advance + xOffset, y: yOffset });
    cluster.advance += xAdvance;
    byStart.set(start, cluster);
  });
  const inReadingOrder = [...byStart].sort(([one], [other]) => one - other);
  return inReadingOrder.map(([start, { advance, glyphs }], index) => {
    const text = run.slice(start, inReadingOrder[index + 1]?.[0]);
    const places = glyphs.map(({ id, x, y }) => `${id} ${x} ${y}`);
    const key = [family, level % 2, advance, ...places, text].join();
    return { key, text, family, level, advance, glyphs };
  });
}
