import { colors, drawPawLogo, drawQrCode, createEllipsePath } from './graphics';
import { drawLogo, drawSignatory, type PrintableDesign } from './design';
import { drawFacts } from './draw-facts';
import { isolateDirection } from '../../platform/pdf/bidi';
import { paper, type Box, type Sheet } from '../../platform/pdf/sheet';
import type { CertificateText } from './certificate-text';

const { saffron, ink, inkSoft, white } = colors;
const centreX = paper.width / 2;

const getContentBox = (y: number, height: number): Box => ({ x: 86, y, width: 620, height });

const getInsetBox = (distance: number): Box => ({
  x: distance,
  y: distance,
  width: paper.width - 2 * distance,
  height: paper.height - 2 * distance,
});

/** Centred text inside a border of diamonds, styled after the woven edge of a sari. */
export function drawIndiaTemplate(
  sheet: Sheet,
  content: CertificateText,
  design?: PrintableDesign,
): void {
  const main = design?.color || colors.teal;
  const variant = {
    main,
    hasLogo: Boolean(design?.logo),
    hasSignatory: Boolean(design?.signatoryName),
  };
  sheet.background(`India ${JSON.stringify(variant)}`, (each) => drawBackground(each, variant));
  if (design?.logo)
    drawLogo(sheet, design.logo, { x: centreX - 110, y: 52, width: 220, height: 52 }, main);
  if (design?.signatoryName) drawSignatory(sheet, design, { x: 86, y: 438, width: 106 });

  const mutedStyle = { size: 12, color: inkSoft, centred: true };
  const headingStyle = { face: 'heading', centred: true } as const;
  const { provider, portalName } = content;
  const issuer = portalName ? [provider, portalName].map(isolateDirection).join(' · ') : provider;
  sheet.text(issuer, getContentBox(106, 24), { ...mutedStyle, size: 13, color: main });
  if (content.providerAccreditation)
    sheet.text(content.providerAccreditation, getContentBox(127, 13), { ...mutedStyle, size: 9 });
  const headingBox = getContentBox(content.providerAccreditation ? 142 : 134, 50);
  sheet.text(content.heading, headingBox, { ...headingStyle, size: 34, color: main });
  sheet.text(content.opening, getContentBox(194, 18), mutedStyle);
  const holderBox = getContentBox(214, content.registration ? 56 : 76);
  sheet.text(content.holder, holderBox, { ...headingStyle, size: 40, color: ink });
  if (content.registration)
    sheet.text(content.registration, getContentBox(270, 18), { ...mutedStyle, color: ink });
  sheet.text(content.achievement, getContentBox(310, 18), mutedStyle);
  sheet.text(content.title, getContentBox(330, 62), { ...headingStyle, size: 22, color: main });
  sheet.text(content.speaker, getContentBox(392, 24), mutedStyle);

  drawFacts(sheet, content.facts, { x: 212, y: 442, width: 396, height: 92 });
  drawQrCode(sheet, content.verifyUrl, { x: 622, y: 446, width: 84, height: 84 });
  sheet.text(`Scan the code, or check at ${content.verifyUrl}`, getContentBox(544, 12), {
    ...mutedStyle,
    size: 7.5,
  });
  sheet.text(content.omissionNote, getContentBox(556, 12), { ...mutedStyle, size: 7.5 });
}

function drawBackground(
  sheet: Sheet,
  { main, hasLogo, hasSignatory }: { main: string; hasLogo: boolean; hasSignatory: boolean },
): void {
  drawBorder(sheet, main);
  if (!hasLogo) drawPawLogo(sheet, centreX - 20, 62, 40);
  sheet.path('M-150 0h138M12 0h138', { x: centreX, y: 296, stroke: saffron, strokeWidth: 0.8 });
  sheet.path(createDiamondPath(0, 0, 4), { x: centreX, y: 296, fill: saffron });
  sheet.rectangle(getContentBox(430, 0.6), { fill: colors.line });
  if (!hasSignatory) drawSeal(sheet, 130, 488, main);
}

function createDiamondPath(x: number, y: number, r: number): string {
  return `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;
}

function drawBorder(sheet: Sheet, main: string): void {
  const borderBox = getInsetBox(28);
  sheet.rectangle(borderBox, { stroke: main, strokeWidth: 16 });
  sheet.rectangle(getInsetBox(41), { stroke: saffron, strokeWidth: 0.8 });

  const getDiamondOffsets = (length: number) => {
    const count = Math.round(length / 12);
    return Array.from({ length: count - 1 }, (_, index) => 28 + ((index + 1) * length) / count);
  };
  const xs = [borderBox.x, borderBox.x + borderBox.width];
  const ys = [borderBox.y, borderBox.y + borderBox.height];
  const pattern = [
    ...ys.flatMap((y) =>
      getDiamondOffsets(borderBox.width).map((x) => createDiamondPath(x, y, 2.6)),
    ),
    ...xs.flatMap((x) =>
      getDiamondOffsets(borderBox.height).map((y) => createDiamondPath(x, y, 2.6)),
    ),
  ];
  sheet.path(pattern.join(''), { fill: saffron });
  for (const x of xs) for (const y of ys) sheet.path(createDiamondPath(x, y, 5.5), { fill: white });
}

function drawSeal(sheet: Sheet, x: number, y: number, main: string): void {
  for (let turn = 0; turn < 180; turn += 10) {
    sheet.path(createEllipsePath(22, 44), { x, y, turn, stroke: saffron, strokeWidth: 0.5 });
  }
  sheet.path(createEllipsePath(25), { x, y, fill: main });
  sheet.path(createEllipsePath(21.5), { x, y, stroke: saffron, strokeWidth: 0.6 });
  sheet.path('M-9 1l6 6l12 -13', { x, y, stroke: white, strokeWidth: 3 });
}
