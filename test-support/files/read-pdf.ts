import { createCanvas, DOMMatrix, Path2D, type Canvas } from '@napi-rs/canvas';
import { getDocumentProxy } from 'unpdf';

export interface PrintedPage {
  width: number;
  height: number;
  /** All of its text, with one space between any two pieces. */
  text: string;
  /** Each piece of text, measured in points from the bottom left corner. */
  pieces: { text: string; x: number; y: number; width: number; size: number }[];
  render(scale: number): Promise<Canvas>;
}

// Polyfills that pdf.js needs on Node 20. Without `transferToFixedLength` it stops drawing at the
// first text, with only a warning.
Object.assign(globalThis, { DOMMatrix, Path2D });
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });
}

/** Reads a PDF with pdf.js, as a browser would. */
export async function readPdf(bytes: Uint8Array): Promise<PrintedPage[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages: PrintedPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const pieces = (await page.getTextContent()).items.flatMap((item) => {
      if (!('str' in item) || !item.str.trim()) return [];
      const [size = 0, , , , x = 0, y = 0] = item.transform as number[];
      return [{ text: item.str, x, y, width: item.width, size }];
    });
    pages.push({
      width,
      height,
      pieces,
      text: pieces.map(({ text }) => text).join(' '),
      async render(scale) {
        const canvas = createCanvas(width * scale, height * scale);
        const viewport = page.getViewport({ scale });
        await page.render({ canvas: canvas as never, viewport }).promise;
        return canvas;
      },
    });
  }
  return pages;
}
