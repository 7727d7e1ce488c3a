import { mixColors } from '@vetportal/contract/brand-colors';
import { drawOnPlate, drawSignatory, type PrintableDesign } from './design';
import { colors, drawQrCode, drawSunLogo, createEllipsePath } from './graphics';
import { drawFacts } from './draw-facts';
import { paper, type Box, type Sheet } from '../../platform/pdf/sheet';
import type { CertificateText } from './certificate-text';

const { yellow, ink, inkSoft, white } = colors;
const sidebar: Box = { x: 20, y: 20, width: 190, height: paper.height - 40 };
const sidebarCentreX = sidebar.x + sidebar.width / 2;

const getSidebarBox = (y: number, height: number): Box => ({ x: 36, y, width: 158, height });
const getContentBox = (y: number, height: number): Box => ({ x: 254, y, width: 480, height });

/** For every country but India: left-aligned text beside a blue sidebar with the sun logo. */
export function drawGeneralTemplate(
  sheet: Sheet,
  content: CertificateText,
  design?: PrintableDesign,
): void {
  const main = design?.color || colors.blue;
  const logo = design?.logo;
  sheet.background(`General ${main} ${Boolean(logo)}`, (each) =>
    drawBackground(each, main, Boolean(logo)),
  );
  if (logo) drawOnPlate(sheet, logo, getSidebarBox(64, 140), logo.isLight ? main : white, 10);
  if (design?.signatoryName) drawSignatory(sheet, design, { x: 612, y: 438, width: 122 });

  const sidebarStyle = { color: white, centred: true };
  sheet.text(content.provider, getSidebarBox(222, 84), {
    ...sidebarStyle,
    size: 18,
    face: 'heading',
  });
  if (content.portalName) {
    sheet.text(content.portalName, getSidebarBox(310, 40), { ...sidebarStyle, size: 12 });
  }
  if (content.providerAccreditation) {
    const box = getSidebarBox(content.portalName ? 354 : 310, 60);
    sheet.text(content.providerAccreditation, box, { ...sidebarStyle, size: 10 });
  }
  drawQrCode(sheet, content.verifyUrl, { x: sidebarCentreX - 45, y: 438, width: 90, height: 90 });
  sheet.text('Scan to check', getSidebarBox(546, 14), { ...sidebarStyle, size: 9 });

  const mutedStyle = { size: 12, color: inkSoft };
  sheet.text('Continuing professional development', getContentBox(66, 18), mutedStyle);
  sheet.text(content.heading, getContentBox(82, 52), { size: 36, face: 'heading', color: main });
  sheet.text(content.opening, getContentBox(182, 18), mutedStyle);
  const holderBox = getContentBox(202, content.registration ? 62 : 84);
  sheet.text(content.holder, holderBox, { size: 38, face: 'heading', color: ink });
  if (content.registration)
    sheet.text(content.registration, getContentBox(264, 18), { size: 12, color: ink });
  sheet.text(content.achievement, getContentBox(292, 18), mutedStyle);
  sheet.text(content.title, getContentBox(312, 72), { size: 22, face: 'heading', color: main });
  sheet.text(content.speaker, getContentBox(386, 28), mutedStyle);

  drawFacts(sheet, content.facts, {
    ...getContentBox(438, 96),
    ...(design?.signatoryName && { width: 354 }),
  });
  sheet.text(`Check at ${content.verifyUrl}`, getContentBox(546, 14), { ...mutedStyle, size: 7.5 });
  sheet.text(content.omissionNote, getContentBox(560, 14), { ...mutedStyle, size: 7.5 });
}

function drawBackground(sheet: Sheet, main: string, hasLogo: boolean): void {
  sheet.rectangle({ ...sidebar, width: paper.width - 40 }, { stroke: main });
  sheet.rectangle(sidebar, { fill: main });
  sheet.rectangle({ ...sidebar, x: sidebar.x + sidebar.width, width: 5 }, { fill: yellow });
  if (!hasLogo) {
    const rayColor = main === colors.blue ? colors.blueLight : mixColors(main, white, 15);
    drawHalo(sheet, sidebarCentreX, 130, rayColor);
    drawSunLogo(sheet, sidebarCentreX - 46, 86, 92);
  }
  sheet.rectangle({ x: sidebarCentreX - 55, y: 428, width: 110, height: 110 }, { fill: white });
  sheet.rectangle({ ...getContentBox(142, 3), width: 56 }, { fill: yellow });
  sheet.rectangle(getContentBox(428, 0.6), { fill: colors.line });
}

function drawHalo(sheet: Sheet, x: number, y: number, rayColor: string): void {
  sheet.path(createEllipsePath(54), { x, y, stroke: yellow, strokeWidth: 0.8 });
  for (let turn = 0; turn < 360; turn += 7.5) {
    const length = turn % 15 === 0 ? 18 : 10;
    sheet.path(`M0 -61v${-length}`, { x, y, turn, stroke: rayColor, strokeWidth: 2 });
  }
}
