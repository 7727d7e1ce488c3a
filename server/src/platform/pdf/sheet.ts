import * as pdfLib from 'pdf-lib';
import { toVisualOrder } from './bidi';
import type { ClusterFonts } from './cluster-fonts';
import { fitText, lineSpacing, measureLine, type Line } from './text-layout';
import type { Typeface } from './fonts';
import { shapeText } from './shaping';

/** Letter, landscape, in points. */
export const paper = { width: 792, height: 612 };

/** Measured from the top left corner of the sheet. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextStyle {
  size: number;
  /** Written as #rrggbb, as every colour here is. */
  color: string;
  face?: Typeface;
  centred?: boolean;
}

interface PathStyle {
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  /** Where the path's origin goes. */
  x?: number;
  y?: number;
  scale?: number;
  /** Clockwise about the origin, in degrees. */
  turn?: number;
}

/** What a document stores once for all its pages. */
export interface SharedResources {
  fonts: ClusterFonts;
  backgrounds: Map<string, { name: string; content: string }>;
  /** By key. */
  pictures: Map<string, { name: string; content: Uint8Array }>;
}

/** A JPEG or a PNG, as the extension of `key` says. The size is in pixels. */
export interface Picture {
  key: string;
  content: Uint8Array;
  width: number;
  height: number;
}

/** The largest box of the same proportions as `size` that fits in the middle of `box`. */
export function fitInside(size: Pick<Box, 'width' | 'height'>, box: Box): Box {
  const scale = Math.min(box.width / size.width, box.height / size.height);
  const [width, height] = [size.width * scale, size.height * scale];
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}

/** One page to draw on. */
export class Sheet {
  /** PDF operators, as text: pdf-lib's objects for them take far more time and memory. */
  content = '';
  readonly links: { rectangle: number[]; url: string }[] = [];

  constructor(private readonly shared: SharedResources) {}

  /** For shapes that many pages have. A document runs `draw` once for each `key`. */
  background(key: string, draw: (sheet: Sheet) => void): void {
    const { backgrounds } = this.shared;
    let background = backgrounds.get(key);
    if (!background) {
      const sheet = new Sheet(this.shared);
      draw(sheet);
      background = { name: `B${backgrounds.size}`, content: sheet.content };
      backgrounds.set(key, background);
    }
    this.add([pdfLib.drawObject(background.name)]);
  }

  /** Fits a picture inside `box`. A document stores each once. A background cannot have one. */
  picture(picture: Picture, box: Box): void {
    const { pictures } = this.shared;
    const name = pictures.get(picture.key)?.name ?? `P${pictures.size}`;
    pictures.set(picture.key, { name, content: picture.content });
    const { x, y, width, height } = fitInside(picture, box);
    const place = pdfLib.concatTransformationMatrix(
      width,
      0,
      0,
      height,
      x,
      paper.height - y - height,
    );
    this.add(['q', place, pdfLib.drawObject(name), 'Q']);
  }

  /** Wraps and shrinks `text` until it fits, and centres it vertically in the box. */
  text(text: string, box: Box, style: TextStyle): void {
    const { size, lines } = fitText(shapeText(text, style.face ?? 'text'), style.size, box);
    const y = box.y + (box.height - lines.length * size * lineSpacing) / 2;
    this.lines(lines, { ...box, y }, { ...style, size });
  }

  /** Right-to-left lines are right-aligned with the end of the longest line. */
  lines(lines: Line[], { x, y, width }: Omit<Box, 'height'>, style: TextStyle): void {
    const { size, color, centred } = style;
    const fromRight = lines.every((line) => line.every(({ level }) => level > 0));
    const longest = Math.max(...lines.map((line) => measureLine(line, size)));
    lines.forEach((line, index) => {
      const length = measureLine(line, size);
      const indent = centred ? (width - length) / 2 : fromRight ? longest - length : 0;
      const baseline = y + (index * lineSpacing + 1.03) * size;
      this.add([
        pdfLib.beginText(),
        pdfLib.setFillingColor(toRgb(color)),
        pdfLib.moveText(x + indent, paper.height - baseline),
        ...this.toTextOperators(toVisualOrder(line), size),
        pdfLib.endText(),
      ]);
    });
  }

  /** Draws the `d` of an SVG path. */
  path(path: string, style: PathStyle): void {
    const { fill, stroke, strokeWidth = 1, x = 0, y = 0, scale, turn = 0 } = style;
    this.add(
      pdfLib.drawSvgPath(path, {
        x,
        y: paper.height - y,
        scale,
        rotate: pdfLib.degrees(-turn),
        color: fill ? toRgb(fill) : undefined,
        borderColor: stroke ? toRgb(stroke) : undefined,
        borderWidth: stroke ? strokeWidth : 0,
      }),
    );
  }

  rectangle({ x, y, width, height }: Box, style: PathStyle): void {
    this.path(`M${x} ${y}h${width}v${height}h${-width}z`, style);
  }

  /** Fills `box` with a square grid, black where `rows` has a 1. */
  grid(rows: string[], box: Box): void {
    const cell = box.width / rows.length;
    const bars = rows.flatMap((bits, row) =>
      [...bits.matchAll(/1+/g)].map(({ index, 0: dark }) => `${index} ${row} ${dark.length} 1 re`),
    );
    const place = `${cell} 0 0 ${-cell} ${box.x} ${paper.height - box.y} cm`;
    this.add(['q', place, '0 g', ...bars, 'f', 'Q']);
  }

  link({ x, y, width, height }: Box, url: string): void {
    this.links.push({
      rectangle: [x, paper.height - y - height, x + width, paper.height - y],
      url,
    });
  }

  private add(operators: (pdfLib.PDFOperator | string)[]): void {
    this.content += `${operators.map((operator) => operator.toString()).join('\n')}\n`;
  }

  private toTextOperators(line: Line, size: number): string[] {
    const runs: { name: string; codes: string }[] = [];
    for (const cluster of line) {
      const { font, code } = this.shared.fonts.getCharacter(cluster);
      const last = runs.at(-1);
      if (last?.name === font.name) last.codes += code;
      else runs.push({ name: font.name, codes: code });
    }
    return runs.map(({ name, codes }) => `/${name} ${size} Tf <${codes}> Tj`);
  }
}

function toRgb(color: string): pdfLib.RGB {
  const channel = (at: number) => parseInt(color.slice(at, at + 2), 16) / 255;
  return pdfLib.rgb(channel(1), channel(3), channel(5));
}
