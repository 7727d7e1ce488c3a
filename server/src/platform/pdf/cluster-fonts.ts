import type { PDFDocument, PDFRef } from 'pdf-lib';
import { isRightToLeft } from './bidi';
import { unitsPerEm } from './fonts';
import { getBoundingBox, outlineCluster } from './outlines';
import type { Cluster } from './shaping';
import { addStream } from './streams';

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

// PDF readers treat code 32 as a space whatever it draws, so codes begin after it.
const firstCode = 33;
const charactersPerFont = 256 - firstCode;

const toHex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');

/** The fonts of one document, which grow as text is drawn. */
export class ClusterFonts {
  private readonly fonts: ClusterFont[] = [];
  private readonly characters = new Map<string, Character>();

  constructor(private readonly pdf: PDFDocument) {}

  getCharacter(cluster: Cluster): Character {
    const { key } = cluster;
    const known = this.characters.get(key);
    if (known) return known;
    let font = this.fonts.at(-1);
    if (!font || font.clusters.length === charactersPerFont) {
      font = { name: `F${this.fonts.length}`, ref: this.pdf.context.nextRef(), clusters: [] };
      this.fonts.push(font);
    }
    const character = { font, code: toHex(firstCode + font.clusters.length, 2) };
    font.clusters.push(cluster);
    this.characters.set(key, character);
    return character;
  }

  /** Call it once, after the last text is drawn. Returns the fonts by name. */
  embed(): Record<string, PDFRef> {
    const { context } = this.pdf;
    const stream = (content: string) => addStream(context, content);
    for (const { ref, clusters } of this.fonts) {
      const outlines = clusters.map(outlineCluster);
      const drawings = outlines.map(({ content }, at) => [`c${at}`, stream(content)] as const);
      const font = context.obj({
        Type: 'Font',
        Subtype: 'Type3',
        FontBBox: getBoundingBox(outlines.map(({ bounds }) => bounds)),
        FontMatrix: [1 / unitsPerEm, 0, 0, 1 / unitsPerEm, 0, 0],
        FirstChar: firstCode,
        LastChar: firstCode + clusters.length - 1,
        Widths: clusters.map(({ advance }) => advance),
        Encoding: { Type: 'Encoding', Differences: [firstCode, ...drawings.map(([name]) => name)] },
        CharProcs: Object.fromEntries(drawings),
        ToUnicode: stream(createToUnicodeMap(clusters)),
        Resources: {},
      });
      context.assign(ref, font);
    }
    return Object.fromEntries(this.fonts.map(({ name, ref }) => [name, ref]));
  }
}

function createToUnicodeMap(clusters: Cluster[]): string {
  const entries = clusters.map(({ text, level }, index) => {
    // Readers reverse right-to-left text letter by letter, even within one character of a font.
    const fromLeft = isRightToLeft(level) ? [...text].reverse().join('') : text;
    const utf16 = Buffer.from(fromLeft, 'utf16le').swap16().toString('hex');
    return `1 beginbfchar <${toHex(firstCode + index, 2)}> <${utf16}> endbfchar`;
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
