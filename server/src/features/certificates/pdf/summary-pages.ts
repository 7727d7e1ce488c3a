import { colors } from './emblems';
import { leading, wrap } from './fitting';
import { shape } from './shaping';
import { paper, type Sheet, type TextStyle } from './sheet';

export const margin = 54;
export const fullWidth = paper.width - 2 * margin;
const foot = paper.height - 58;

const cellStyle = { size: 9.5, color: colors.ink };
const quietStyle = { size: 8.5, color: colors.inkSoft };

export interface Table {
  title: string;
  note: string;
  columns: { heading: string; width: number }[];
  /** A `remark` runs under its row, from the second column to the edge. */
  rows: { cells: string[]; remark?: string }[];
}

interface Cell {
  text: string;
  x: number;
  width: number;
}

/** Text and tables that flow down the page, and on to new pages. */
export class SummaryPages {
  sheet: Sheet;
  y = margin;
  private readonly sheets: Sheet[];

  constructor(private readonly newSheet: () => Sheet) {
    this.sheet = newSheet();
    this.sheets = [this.sheet];
  }

  paragraph(text: string, style: TextStyle, gapBelow = 0): void {
    this.draw([{ text, x: margin, width: fullWidth }], style);
    this.y += gapBelow;
  }

  table({ title, note, columns, rows }: Table): void {
    const lefts = columns.map((_, index) =>
      columns.slice(0, index).reduce((x, { width }) => x + width, margin),
    );
    const cellsOf = (texts: string[]) =>
      columns.map(({ width }, at) => ({
        text: texts[at] ?? '',
        x: lefts[at] ?? 0,
        width: width - 10,
      }));
    const drawHeadings = () => {
      this.draw(cellsOf(columns.map(({ heading }) => heading)), quietStyle);
      this.rule(colors.teal);
    };

    this.y += 18;
    this.makeRoom(100);
    this.paragraph(title, { size: 16, face: 'heading', color: colors.teal });
    this.paragraph(note, quietStyle, 8);
    if (rows.length > 0) drawHeadings();
    for (const row of rows) {
      const cells = cellsOf(row.cells);
      const x = lefts[1] ?? margin;
      const remark = [{ text: row.remark ?? '', x, width: margin + fullWidth - x }];
      if (this.makeRoom(heightOf(cells, cellStyle) + heightOf(remark, quietStyle))) drawHeadings();
      this.draw(cells, cellStyle);
      this.draw(remark, quietStyle);
      this.rule(colors.line);
    }
  }

  /** Call it last, when the number of pages is known. */
  addFooters(text: string): void {
    const box = { x: margin, y: foot + 16, width: fullWidth, height: 12 };
    this.sheets.forEach((sheet, index) => {
      sheet.text(`${text} · Summary page ${index + 1} of ${this.sheets.length}`, box, quietStyle);
    });
  }

  /** Returns whether that took a new page. */
  private makeRoom(height: number): boolean {
    if (this.y + height <= foot) return false;
    this.sheet = this.newSheet();
    this.sheets.push(this.sheet);
    this.y = margin;
    return true;
  }

  private draw(cells: Cell[], style: TextStyle): void {
    for (const cell of cells) this.sheet.lines(linesOf(cell, style), { ...cell, y: this.y }, style);
    this.y += heightOf(cells, style);
  }

  private rule(fill: string): void {
    this.sheet.rectangle({ x: margin, y: this.y + 4, width: fullWidth, height: 0.6 }, { fill });
    this.y += 9;
  }
}

function linesOf({ text, width }: Cell, { size, face = 'text' }: TextStyle) {
  return wrap(shape(text, face), size, width);
}

function heightOf(cells: Cell[], style: TextStyle): number {
  return Math.max(...cells.map((cell) => linesOf(cell, style).length)) * style.size * leading;
}
