import type { pdfjs } from 'react-pdf';

/** The empty margins of a page, each as a share of its width or height. */
export type Margins = Record<'left' | 'right' | 'top' | 'bottom', number>;

export interface PageShape {
  /** Width over height, with the margins. */
  ratio: number;
  margins: Margins;
}

/** So that a page with few words is not blown up. */
const maxMargin = 0.18;
const keptMargin = 0.02;
/** A scan's paper is not quite white. */
const tolerance = 20;
const sampleSize = 400;

export function findMargins({
  data,
  width,
  height,
}: Pick<ImageData, 'data' | 'width' | 'height'>): Margins {
  let [left, right, top, bottom] = [width, 0, height, 0];
  const getChannel = (pixel: number, channel: number) => data[pixel * 4 + channel] ?? 0;
  const differs = (pixel: number, from: number) =>
    [0, 1, 2].some(
      (channel) => Math.abs(getChannel(pixel, channel) - getChannel(from, channel)) > tolerance,
    );
  const isWhite = (pixel: number) =>
    [0, 1, 2].every((channel) => getChannel(pixel, channel) >= 255 - tolerance);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const pixel = y * width + x;
      if (!isWhite(pixel)) [top, bottom] = [Math.min(top, y), y + 1];
      // Against the row's own edge, so that a band of colour across the page is not taken for text.
      if (differs(pixel, y * width)) [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    }
  }
  const toMargin = (share: number) => Math.min(Math.max(share - keptMargin, 0), maxMargin);
  return {
    left: toMargin(left / width),
    right: toMargin(1 - right / width),
    top: toMargin(top / height),
    bottom: toMargin(1 - bottom / height),
  };
}

/** Margins that cut nothing from either page. */
export const narrowestMargins = (a: Margins, b: Margins): Margins => ({
  left: Math.min(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.min(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});

/** Draws the page small, since pictures and scans have no text positions to go by. */
export async function measurePage(pdf: pdfjs.PDFDocumentProxy, number: number): Promise<PageShape> {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: sampleSize / Math.max(width, height) });
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.floor(viewport.width));
  canvas.height = Math.max(1, Math.floor(viewport.height));
  await page.render({ canvas, viewport }).promise;
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
  if (!pixels) throw new Error('This browser has no canvas.');
  return { ratio: width / height, margins: findMargins(pixels) };
}
