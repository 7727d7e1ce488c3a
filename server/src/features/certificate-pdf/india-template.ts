import { colors, drawPawLogo, drawQrCode, oval } from './emblems';
import { drawFacts } from './facts';
import { paper, type Box, type Sheet } from '../../platform/pdf/sheet';
import type { Wording } from './wording';

const { teal, saffron, ink, inkSoft, white } = colors;
const middle = paper.width / 2;

const across = (y: number, height: number): Box => ({ x: 86, y, width: 620, height });

const inset = (by: number): Box => ({
  x: by,
  y: by,
  width: paper.width - 2 * by,
  height: paper.height - 2 * by,
});

/** Centred text inside a border of diamonds, styled after the woven edge of a sari. */
export function drawIndiaTemplate(sheet: Sheet, wording: Wording): void {
  sheet.background(drawBackground);

  const quiet = { size: 12, color: inkSoft, centred: true };
  const display = { face: 'heading', centred: true } as const;
  sheet.text(wording.provider, across(106, 24), { ...quiet, size: 13, color: teal });
  sheet.text(wording.heading, across(134, 50), { ...display, size: 34, color: teal });
  sheet.text(wording.opening, across(194, 18), quiet);
  sheet.text(wording.holder, across(214, 76), { ...display, size: 40, color: ink });
  sheet.text(wording.deed, across(310, 18), quiet);
  sheet.text(wording.title, across(330, 62), { ...display, size: 22, color: teal });
  sheet.text(wording.speaker, across(392, 24), quiet);

  drawFacts(sheet, wording.facts, { x: 212, y: 442, width: 396, height: 92 });
  drawQrCode(sheet, wording.verifyUrl, { x: 622, y: 446, width: 84, height: 84 });
  sheet.text(`Scan the code, or check at ${wording.verifyUrl}`, across(544, 12), {
    ...quiet,
    size: 7.5,
  });
  sheet.text(wording.omissions, across(556, 12), { ...quiet, size: 7.5 });
}

function drawBackground(sheet: Sheet): void {
  drawBorder(sheet);
  drawPawLogo(sheet, middle - 20, 62, 40);
  sheet.path('M-150 0h138M12 0h138', { x: middle, y: 296, stroke: saffron, strokeWidth: 0.8 });
  sheet.path(diamond(0, 0, 4), { x: middle, y: 296, fill: saffron });
  sheet.rectangle(across(430, 0.6), { fill: colors.line });
  drawSeal(sheet, 130, 488);
}

function diamond(x: number, y: number, r: number): string {
  return `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;
}

function drawBorder(sheet: Sheet): void {
  const band = inset(28);
  sheet.rectangle(band, { stroke: teal, strokeWidth: 16 });
  sheet.rectangle(inset(41), { stroke: saffron, strokeWidth: 0.8 });

  const stitches = (length: number) => {
    const count = Math.round(length / 12);
    return Array.from({ length: count - 1 }, (_, index) => 28 + ((index + 1) * length) / count);
  };
  const xs = [band.x, band.x + band.width];
  const ys = [band.y, band.y + band.height];
  const pattern = [
    ...ys.flatMap((y) => stitches(band.width).map((x) => diamond(x, y, 2.6))),
    ...xs.flatMap((x) => stitches(band.height).map((y) => diamond(x, y, 2.6))),
  ];
  sheet.path(pattern.join(''), { fill: saffron });
  for (const x of xs) for (const y of ys) sheet.path(diamond(x, y, 5.5), { fill: white });
}

function drawSeal(sheet: Sheet, x: number, y: number): void {
  for (let turn = 0; turn < 180; turn += 10) {
    sheet.path(oval(22, 44), { x, y, turn, stroke: saffron, strokeWidth: 0.5 });
  }
  sheet.path(oval(25), { x, y, fill: teal });
  sheet.path(oval(21.5), { x, y, stroke: saffron, strokeWidth: 0.6 });
  sheet.path('M-9 1l6 6l12 -13', { x, y, stroke: white, strokeWidth: 3 });
}
