import { findUnprintable, omissionMark } from '../../platform/printable/printable';
import { lineSpacing, wrapLines, type Line } from '../../platform/pdf/text-layout';
import { shapeText } from '../../platform/pdf/shaping';
import { paper, type Sheet, type TextStyle } from '../../platform/pdf/sheet';
import { drawLogo, type PrintableDesign } from './design';
import { colors } from './graphics';

export const margin = 54;
export const fullWidth = paper.width - 2 * margin;
const footerTop = paper.height - 58;

const cellStyle = { size: 9.5, color: colors.ink };
const mutedStyle = { size: 8.5, color: colors.inkSoft };

export interface Table {
  title: string;
  note?: string;
  columns: { heading: string; width: number }[];
  /** A `remark` is drawn under its row, its text spanning from the second column, unless empty. */
  rows: { cells: string[]; remark?: [label: string, text: string] }[];
}

/** A row of cells, each already wrapped into lines. */
interface TextRow {
  cells: { lines: Line[]; x: number; width: number }[];
  style: TextStyle;
  height: number;
  /** Whether it contains unprintable characters. */
  hasOmissions: boolean;
}

/** Keeps the text's own line breaks. Several blank lines print as one. */
function wrapText(text: string, { face = 'text', size }: TextStyle, width: number): Line[] {
  if (!text) return [];
  return text
    .replace(/\n\s*\n/g, '\n\n')
    .split('\n')
    .flatMap((typed) => (typed ? wrapLines(shapeText(typed, face), size, width) : [[]]));
}

function layOutRow(texts: string[], widths: number[], style: TextStyle): TextRow {
  let right = margin;
  const cells = widths.map((width, index) => {
    right += width;
    return { x: right - width, width, lines: wrapText(texts[index] ?? '', style, width - 10) };
  });
  const maxLines = Math.max(...cells.map(({ lines }) => lines.length));
  const hasOmissions = texts.some((text) => findUnprintable(text).length > 0);
  return { cells, style, height: maxLines * style.size * lineSpacing, hasOmissions };
}

/** Lays out paragraphs and tables from top to bottom, adding pages as needed. */
export class SummaryPages {
  sheet: Sheet;
  y = margin;
  private readonly sheets: Sheet[];
  private readonly sheetsWithOmissions = new Set<Sheet>();

  constructor(
    private readonly newSheet: () => Sheet,
    readonly mainColor: string,
  ) {
    this.sheet = newSheet();
    this.sheets = [this.sheet];
  }

  drawLetterhead(logo: NonNullable<PrintableDesign['logo']>): void {
    const [top, height] = [30, 44];
    const width = Math.min(Math.max((height * logo.width) / logo.height, 20), 200);
    drawLogo(this.sheet, logo, { x: margin, y: top, width, height }, this.mainColor);
    this.y = top + height + 8;
  }

  /** Each value beside its label. */
  drawFacts(facts: [label: string, value: string | number][]): void {
    const labelWidth = 220;
    const widths = [labelWidth, fullWidth - labelWidth];
    for (const [label, value] of facts) {
      this.drawRow(layOutRow([label, String(value)], widths, cellStyle));
      this.y += 2;
    }
  }

  drawParagraph(text: string, style: TextStyle, gapBelow = 0): void {
    this.drawRow(layOutRow([text], [fullWidth], style));
    this.y += gapBelow;
  }

  drawTable({ title, note = '', columns, rows }: Table): void {
    const widths = columns.map(({ width }) => width);
    const [indent = 0] = widths;
    const headings = columns.map(({ heading }) => heading);
    const drawHeadings = () => {
      this.drawRow(layOutRow(headings, widths, mutedStyle));
      this.drawRule(this.mainColor);
    };

    this.y += 18;
    this.breakPageIfNeeded(100);
    this.drawParagraph(title, { size: 16, face: 'heading', color: this.mainColor });
    this.drawParagraph(note, mutedStyle, 8);
    if (rows.length > 0) drawHeadings();
    for (const row of rows) {
      const cells = layOutRow(row.cells, widths, cellStyle);
      const remark = layOutRow(
        row.remark?.[1] ? row.remark : [],
        [indent, fullWidth - indent],
        mutedStyle,
      );
      if (this.breakPageIfNeeded(cells.height + remark.height)) drawHeadings();
      this.drawRow(cells);
      this.drawRow(remark);
      this.drawRule(colors.line);
    }
  }

  /**
   * Call it last: the page's number and their count follow `text`. `fullTextSource` names where to
   * read characters that cannot be printed.
   */
  addFooters(text: string, fullTextSource: string): void {
    const omissionNote = `${omissionMark} stands for characters that cannot be printed. ${fullTextSource} shows them.`;
    const box = { x: margin, y: footerTop + 16, width: fullWidth, height: 12 };
    this.sheets.forEach((sheet, index) => {
      sheet.text(`${text} ${index + 1} of ${this.sheets.length}`, box, mutedStyle);
      if (this.sheetsWithOmissions.has(sheet))
        sheet.text(omissionNote, { ...box, y: box.y + 12 }, mutedStyle);
    });
  }

  /** Starts a new page if `height` does not fit, and returns whether it did. */
  private breakPageIfNeeded(height: number): boolean {
    if (this.y + height <= footerTop || this.y === margin) return false;
    this.sheet = this.newSheet();
    this.sheets.push(this.sheet);
    this.y = margin;
    return true;
  }

  /** A row that is taller than a page continues on the next. */
  private drawRow({ cells, style, hasOmissions }: TextRow): void {
    const lineHeight = style.size * lineSpacing;
    const total = Math.max(...cells.map(({ lines }) => lines.length));
    for (let done = 0; done < total;) {
      this.breakPageIfNeeded(lineHeight);
      const linesThatFit = Math.max(1, Math.floor((footerTop - this.y) / lineHeight));
      const count = Math.min(total - done, linesThatFit);
      for (const { lines, ...position } of cells) {
        this.sheet.lines(lines.slice(done, done + count), { ...position, y: this.y }, style);
      }
      if (hasOmissions) this.sheetsWithOmissions.add(this.sheet);
      this.y += count * lineHeight;
      done += count;
    }
  }

  private drawRule(fill: string): void {
    this.sheet.rectangle({ x: margin, y: this.y + 4, width: fullWidth, height: 0.6 }, { fill });
    this.y += 9;
  }
}
