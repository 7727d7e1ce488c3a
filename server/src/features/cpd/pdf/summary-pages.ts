import { findUnprintable, omissionMark } from '../../../platform/printable/printable';
import { colors } from '../../certificate-pdf';
import { leading, wrap, type Line } from '../../../platform/pdf/fitting';
import { shape } from '../../../platform/pdf/shaping';
import { paper, type Sheet, type TextStyle } from '../../../platform/pdf/sheet';

export const margin = 54;
export const fullWidth = paper.width - 2 * margin;
const foot = paper.height - 58;

const cellStyle = { size: 9.5, color: colors.ink };
const quietStyle = { size: 8.5, color: colors.inkSoft };
const omissionNote = `${omissionMark} stands for characters that cannot be printed. My CPD record in the portal shows them.`;

export interface Table {
  title: string;
  note: string;
  columns: { heading: string; width: number }[];
  /** A `remark` is drawn under its row, its text spanning from the second column, unless empty. */
  rows: { cells: string[]; remark: [label: string, text: string] }[];
}

/** A row of cells, each already wrapped into lines. */
interface Band {
  cells: { lines: Line[]; x: number; width: number }[];
  style: TextStyle;
  height: number;
  /** Whether it contains unprintable characters. */
  hasOmissions: boolean;
}

function bandOf(texts: string[], widths: number[], style: TextStyle): Band {
  let right = margin;
  const cells = widths.map((width, index) => {
    right += width;
    const clusters = shape(texts[index] ?? '', style.face ?? 'text');
    return { x: right - width, width, lines: wrap(clusters, style.size, width - 10) };
  });
  const tallest = Math.max(...cells.map(({ lines }) => lines.length));
  const hasOmissions = texts.some((text) => findUnprintable(text).length > 0);
  return { cells, style, height: tallest * style.size * leading, hasOmissions };
}

/** Lays out paragraphs and tables from top to bottom, adding pages as needed. */
export class SummaryPages {
  sheet: Sheet;
  y = margin;
  private readonly sheets: Sheet[];
  private readonly withOmissions = new Set<Sheet>();

  constructor(private readonly newSheet: () => Sheet) {
    this.sheet = newSheet();
    this.sheets = [this.sheet];
  }

  paragraph(text: string, style: TextStyle, gapBelow = 0): void {
    this.draw(bandOf([text], [fullWidth], style));
    this.y += gapBelow;
  }

  table({ title, note, columns, rows }: Table): void {
    const widths = columns.map(({ width }) => width);
    const [indent = 0] = widths;
    const headings = columns.map(({ heading }) => heading);
    const drawHeadings = () => {
      this.draw(bandOf(headings, widths, quietStyle));
      this.rule(colors.teal);
    };

    this.y += 18;
    this.makeRoom(100);
    this.paragraph(title, { size: 16, face: 'heading', color: colors.teal });
    this.paragraph(note, quietStyle, 8);
    if (rows.length > 0) drawHeadings();
    for (const row of rows) {
      const cells = bandOf(row.cells, widths, cellStyle);
      const remark = bandOf(
        row.remark[1] ? row.remark : [],
        [indent, fullWidth - indent],
        quietStyle,
      );
      if (this.makeRoom(cells.height + remark.height)) drawHeadings();
      this.draw(cells);
      this.draw(remark);
      this.rule(colors.line);
    }
  }

  /** Call it last, when the number of pages is known. */
  addFooters(text: string): void {
    const box = { x: margin, y: foot + 16, width: fullWidth, height: 12 };
    this.sheets.forEach((sheet, index) => {
      sheet.text(`${text} · Summary page ${index + 1} of ${this.sheets.length}`, box, quietStyle);
      if (this.withOmissions.has(sheet))
        sheet.text(omissionNote, { ...box, y: box.y + 12 }, quietStyle);
    });
  }

  /** Starts a new page if `height` does not fit, and returns whether it did. */
  private makeRoom(height: number): boolean {
    if (this.y + height <= foot || this.y === margin) return false;
    this.sheet = this.newSheet();
    this.sheets.push(this.sheet);
    this.y = margin;
    return true;
  }

  /** A row that is taller than a page continues on the next. */
  private draw({ cells, style, hasOmissions }: Band): void {
    const lineHeight = style.size * leading;
    const total = Math.max(...cells.map(({ lines }) => lines.length));
    for (let done = 0; done < total;) {
      this.makeRoom(lineHeight);
      const room = Math.max(1, Math.floor((foot - this.y) / lineHeight));
      const count = Math.min(total - done, room);
      for (const { lines, ...place } of cells) {
        this.sheet.lines(lines.slice(done, done + count), { ...place, y: this.y }, style);
      }
      if (hasOmissions) this.withOmissions.add(this.sheet);
      this.y += count * lineHeight;
      done += count;
    }
  }

  private rule(fill: string): void {
    this.sheet.rectangle({ x: margin, y: this.y + 4, width: fullWidth, height: 0.6 }, { fill });
    this.y += 9;
  }
}
