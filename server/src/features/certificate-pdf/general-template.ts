import { colors, drawQrCode, drawSunLogo, oval } from './emblems';
import { drawFacts } from './facts';
import { paper, type Box, type Sheet } from '../../platform/pdf/sheet';
import type { Wording } from './wording';

const { blue, blueLight, yellow, ink, inkSoft, white } = colors;
const band: Box = { x: 20, y: 20, width: 190, height: paper.height - 40 };
const bandMiddle = band.x + band.width / 2;

const inBand = (y: number, height: number): Box => ({ x: 36, y, width: 158, height });
const beside = (y: number, height: number): Box => ({ x: 254, y, width: 480, height });

/** For every country but India: left-aligned text beside a blue sidebar with the sun logo. */
export function drawGeneralTemplate(sheet: Sheet, wording: Wording): void {
  sheet.background(drawBackground);

  const onBlue = { color: white, centred: true };
  sheet.text(wording.provider, inBand(222, 84), { ...onBlue, size: 18, face: 'heading' });
  drawQrCode(sheet, wording.verifyUrl, { x: bandMiddle - 45, y: 438, width: 90, height: 90 });
  sheet.text('Scan to check', inBand(546, 14), { ...onBlue, size: 9 });

  const quiet = { size: 12, color: inkSoft };
  sheet.text('Continuing professional development', beside(66, 18), quiet);
  sheet.text(wording.heading, beside(82, 52), { size: 36, face: 'heading', color: blue });
  sheet.text(wording.opening, beside(182, 18), quiet);
  sheet.text(wording.holder, beside(202, 84), { size: 38, face: 'heading', color: ink });
  sheet.text(wording.deed, beside(292, 18), quiet);
  sheet.text(wording.title, beside(312, 72), { size: 22, face: 'heading', color: blue });
  sheet.text(wording.speaker, beside(386, 28), quiet);

  drawFacts(sheet, wording.facts, beside(438, 96));
  sheet.text(`Check at ${wording.verifyUrl}`, beside(546, 14), { ...quiet, size: 7.5 });
  sheet.text(wording.omissions, beside(560, 14), { ...quiet, size: 7.5 });
}

function drawBackground(sheet: Sheet): void {
  sheet.rectangle({ ...band, width: paper.width - 40 }, { stroke: blue });
  sheet.rectangle(band, { fill: blue });
  sheet.rectangle({ ...band, x: band.x + band.width, width: 5 }, { fill: yellow });
  drawHalo(sheet, bandMiddle, 130);
  drawSunLogo(sheet, bandMiddle - 46, 86, 92);
  sheet.rectangle({ x: bandMiddle - 55, y: 428, width: 110, height: 110 }, { fill: white });
  sheet.rectangle({ ...beside(142, 3), width: 56 }, { fill: yellow });
  sheet.rectangle(beside(428, 0.6), { fill: colors.line });
}

function drawHalo(sheet: Sheet, x: number, y: number): void {
  sheet.path(oval(54), { x, y, stroke: yellow, strokeWidth: 0.8 });
  for (let turn = 0; turn < 360; turn += 7.5) {
    const length = turn % 15 === 0 ? 18 : 10;
    sheet.path(`M0 -61v${-length}`, { x, y, turn, stroke: blueLight, strokeWidth: 2 });
  }
}
