import { create as createQrCode } from 'qrcode';
import type { Box, Sheet } from '../../platform/pdf/sheet';

/** The portal's palette, and the blue and yellow of its Philippine logo. */
export const colors = {
  teal: '#0b5d5a',
  saffron: '#e9a23b',
  blue: '#16408f',
  blueLight: '#2a55a5',
  yellow: '#f6c443',
  ink: '#1b2b2a',
  inkSoft: '#52625f',
  line: '#e3dfd5',
  white: '#ffffff',
};

/** The SVG path of an axis-aligned ellipse centred on the origin. */
export function createEllipsePath(rx: number, ry = rx): string {
  return `M${-rx} 0a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

// Both logos use a 64 x 64 coordinate system.
const tilePath =
  'M16 0h32a16 16 0 0 1 16 16v32a16 16 0 0 1 -16 16H16A16 16 0 0 1 0 48V16A16 16 0 0 1 16 0z';
const bookPath =
  'M30.8 36.5C27 33.5 21.5 33 17 34.5V50c4.5-1.4 10-1 13.8 2zM33.2 36.5C37 33.5 42.5 33 47 34.5V50c-4.5-1.4-10-1-13.8 2z';
const toes = [
  { x: 14.5, y: 26, rx: 4.2, ry: 5.6, turn: -24 },
  { x: 25.5, y: 17.5, rx: 4.8, ry: 6.8, turn: -8 },
  { x: 38.5, y: 17.5, rx: 4.8, ry: 6.8, turn: 8 },
  { x: 49.5, y: 26, rx: 4.2, ry: 5.6, turn: 24 },
];

export function drawPawLogo(sheet: Sheet, x: number, y: number, size: number): void {
  const scale = size / 64;
  sheet.path(tilePath, { x, y, scale, fill: colors.teal });
  sheet.path(bookPath, { x, y, scale, fill: colors.white });
  for (const toe of toes) {
    const position = { x: x + toe.x * scale, y: y + toe.y * scale, scale, turn: toe.turn };
    sheet.path(createEllipsePath(toe.rx, toe.ry), { ...position, fill: colors.saffron });
  }
}

/** Draws no background tile, so it must be placed on blue. */
export function drawSunLogo(sheet: Sheet, x: number, y: number, size: number): void {
  const scale = size / 64;
  const rayPath = 'M-1.75 -13v-6a1.75 1.75 0 0 1 3.5 0v6a1.75 1.75 0 0 1 -3.5 0z';
  sheet.path(bookPath, { x, y, scale, fill: colors.white });
  sheet.path('M22 30a10 10 0 0 1 20 0z', { x, y, scale, fill: colors.yellow });
  for (const turn of [-90, -45, 0, 45, 90]) {
    sheet.path(rayPath, { x: x + 32 * scale, y: y + 28 * scale, scale, turn, fill: colors.yellow });
  }
}

/** The code needs a white margin of four modules. It is also a clickable link in a PDF viewer. */
export function drawQrCode(sheet: Sheet, url: string, box: Box): void {
  const { modules } = createQrCode(url, { errorCorrectionLevel: 'M' });
  const rows = Array.from({ length: modules.size }, (_, row) =>
    modules.data.subarray(row * modules.size, (row + 1) * modules.size).join(''),
  );
  sheet.grid(rows, box);
  sheet.link(box, url);
}
