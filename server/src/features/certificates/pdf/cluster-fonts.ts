import type { PDFDocument, PDFRef } from 'pdf-lib';
import { fontOf, unitsPerEm, type Cluster } from './shaping';

// pdf-lib's own fonts garble Indic scripts. So each shaped cluster becomes one character of a Type 3
// font, mapped back to its text: it is drawn as HarfBuzz placed it, and can be searched and copied.

interface ClusterFont {
  name: string;
  ref: PDFRef;
  clusters: Cluster[];
}

export interface Character {
  font: ClusterFont;
  /** Two hexadecimal digits. */
  code: string;
}

// Readers take code 32 for a space whatever it draws, so codes begin after it.
const firstCode = 33;
const charactersPerFont = 256 - firstCode;

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');

/** The fonts of one document, which grow as text is drawn. */
export class ClusterFonts {
  private readonly fonts: ClusterFont[] = [];
  private readonly characters = new Map<string, Character>();

  constructor(private readonly pdf: PDFDocument) {}

  characterFor(cluster: Cluster): Character {
    const key = JSON.stringify(cluster);
    const known = this.characters.get(key);
    if (known) return known;
    let font = this.fonts.at(-1);
    if (!font || font.clusters.length === charactersPerFont) {
      font = { name: `F${this.fonts.length}`, ref: this.pdf.context.nextRef(), clusters: [] };
      this.fonts.push(font);
    }
    const character = { font, code: hex(firstCode + font.clusters.length, 2) };
    font.clusters.push(cluster);
    this.characters.set(key, character);
    return character;
  }

  /** Call it once, after the last text. */
  embed(): void {
    const { context } = this.pdf;
    const stream = (content: string) => context.register(context.flateStream(content));
    for (const { ref, clusters } of this.fonts) {
      const outlines = clusters.map(outlineOf);
      const drawings = outlines.map(({ content }, at) => [`c${at}`, stream(content)] as const);
      const font = context.obj({
        Type: 'Font',
        Subtype: 'Type3',
        FontBBox: boxAround(outlines.flatMap(({ points }) => points)),
        FontMatrix: [1 / unitsPerEm, 0, 0, 1 / unitsPerEm, 0, 0],
        FirstChar: firstCode,
        LastChar: firstCode + clusters.length - 1,
        Widths: clusters.map(({ advance }) => advance),
        Encoding: { Type: 'Encoding', Differences: [firstCode, ...drawings.map(([name]) => name)] },
        CharProcs: Object.fromEntries(drawings),
        ToUnicode: stream(textMap(clusters)),
        Resources: {},
      });
      context.assign(ref, font);
    }
  }
}

type Point = [x: number, y: number];

function outlineOf({ family, glyphs, advance }: Cluster): { content: string; points: Point[] } {
  const points: Point[] = [];
  const steps: string[] = [];
  const step = (operator: string, ...to: Point[]) => {
    points.push(...to);
    steps.push([...to.flat().map(Math.round), operator].join(' '));
  };

  for (const { id, x, y } of glyphs) {
    const outline = fontOf(family).glyphToJson(id);
    for (const { type, values } of outline) {
      const point = (at: number): Point => [x + (values[at] ?? 0), y + (values[at + 1] ?? 0)];
      if (type === 'M') step('m', point(0));
      if (type === 'L') step('l', point(0));
      if (type === 'Q') step('c', ...asCubic(points.at(-1) ?? point(0), point(0), point(2)));
      if (type === 'C') step('c', point(0), point(2), point(4));
      if (type === 'Z') step('h');
    }
    if (outline.length > 0) step('f');
  }

  return {
    points,
    content: [`${advance} 0 ${boxAround(points).join(' ')} d1`, ...steps].join('\n'),
  };
}

function boxAround(points: Point[]): number[] {
  let [left, bottom, right, top] = [0, 0, 0, 0];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
  }
  return [left, bottom, right, top].map(Math.round);
}

/** TrueType's curves are quadratic, and PDF has only cubic ones. */
function asCubic(from: Point, [controlX, controlY]: Point, to: Point): Point[] {
  const pulled = ([x, y]: Point): Point => [(x + 2 * controlX) / 3, (y + 2 * controlY) / 3];
  return [pulled(from), pulled(to), to];
}

function textMap(clusters: Cluster[]): string {
  const entries = clusters.map(({ text }, index) => {
    const utf16 = Buffer.from(text, 'utf16le').swap16().toString('hex');
    return `1 beginbfchar <${hex(firstCode + index, 2)}> <${utf16}> endbfchar`;
  });
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <00> <ff> endcodespacerange',
    ...entries,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}
