import { readFileSync } from 'node:fs';
import * as harfbuzz from 'harfbuzzjs';
import { fontPath, indicScripts, type Family } from './font-files';

export const unitsPerEm = 1000;

export type Face = 'heading' | 'text';

/** The least piece of text that can be drawn alone: a letter, a ligature, or an Indic syllable. */
export interface Cluster {
  text: string;
  family: Family;
  advance: number;
  glyphs: { id: number; x: number; y: number }[];
}

const latinFamilies: Record<Face, Family[]> = {
  heading: ['Fraunces', 'Noto Sans'],
  text: ['Noto Sans'],
};

const indicFamilies = indicScripts.map((script) => ({
  family: `Noto Sans ${script}` as const,
  letters: new RegExp(`\\p{Script=${script}}`, 'u'),
}));

const graphemes = new Intl.Segmenter();
const fonts = new Map<Family, harfbuzz.Font>();
// HarfBuzz's memory is freed only by the garbage collector, so one buffer serves every run.
const buffer = new harfbuzz.Buffer();

export function fontOf(family: Family): harfbuzz.Font {
  let font = fonts.get(family);
  if (!font) {
    font = new harfbuzz.Font(new harfbuzz.Face(new harfbuzz.Blob(readFileSync(fontPath(family)))));
    font.setScale(unitsPerEm, unitsPerEm);
    fonts.set(family, font);
  }
  return font;
}

/** Shapes one line as a browser would: conjuncts formed, vowel signs and accents in place. */
export function shape(text: string, face: Face): Cluster[] {
  const line = text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const runs: { family: Family; text: string }[] = [];
  for (const { segment } of graphemes.segment(line)) {
    const last = runs.at(-1);
    const family = familyFor(segment, face, last?.family);
    if (last?.family === family) last.text += segment;
    else runs.push({ family, text: segment });
  }
  return runs.flatMap((run) => shapeRun(run.text, run.family));
}

function familyFor(grapheme: string, face: Face, previous?: Family): Family {
  const indic = indicFamilies.find(({ letters }) => letters.test(grapheme));
  if (indic) return indic.family;
  const visible = [...grapheme.replace(/\p{Default_Ignorable_Code_Point}/gu, '')];
  const covers = (family: Family) =>
    visible.every((letter) => fontOf(family).nominalGlyph(letter.codePointAt(0) ?? 0));
  // Signs such as the danda belong to no one script, and go with the letters before them.
  return [...latinFamilies[face], ...(previous ? [previous] : [])].find(covers) ?? 'Noto Sans';
}

function shapeRun(text: string, family: Family): Cluster[] {
  buffer.reset();
  buffer.addText(text);
  buffer.guessSegmentProperties();
  buffer.setDirection(harfbuzz.Direction.LTR);
  harfbuzz.shape(fontOf(family), buffer);

  const byStart = new Map<number, Pick<Cluster, 'advance' | 'glyphs'>>();
  for (const glyph of buffer.getGlyphInfosAndPositions()) {
    const { codepoint: id, cluster: start, xAdvance = 0, xOffset = 0, yOffset = 0 } = glyph;
    const cluster = byStart.get(start) ?? { advance: 0, glyphs: [] };
    cluster.glyphs.push({ id, x: cluster.advance + xOffset, y: yOffset });
    cluster.advance += xAdvance;
    byStart.set(start, cluster);
  }
  const starts = [...byStart.keys()];
  return [...byStart.values()].map((cluster, index) => ({
    ...cluster,
    family,
    text: text.slice(starts[index], starts[index + 1]),
  }));
}
