import { fitInside, type Box, type Picture, type Sheet } from '../../platform/pdf/sheet';
import { colors } from './graphics';

/** The organisation's branding, as a document prints it. Whatever is empty or null is left out. */
export interface PrintableDesign {
  portalName: string;
  color: string;
  logo: (Picture & { isLight: boolean }) | null;
  signatoryName: string;
  signatoryTitle: string;
  signature: Picture | null;
}

const insetBox = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x + margin,
  y: y + margin,
  width: width - 2 * margin,
  height: height - 2 * margin,
});

/** Draws a picture in the middle of `box`, on a plate that leaves a margin around it. */
export function drawOnPlate(
  sheet: Sheet,
  picture: Picture,
  box: Box,
  fill: string,
  margin: number,
): void {
  const pictureBox = fitInside(picture, insetBox(box, margin));
  sheet.rectangle(insetBox(pictureBox, -margin), { fill });
  sheet.picture(picture, pictureBox);
}

/** For white paper, on which a light logo needs a plate of the main `color`. */
export function drawLogo(
  sheet: Sheet,
  logo: NonNullable<PrintableDesign['logo']>,
  box: Box,
  color: string,
): void {
  if (logo.isLight) drawOnPlate(sheet, logo, box, color, 6);
  else sheet.picture(logo, box);
}

/** Draws the signature over a rule, and the name and title under it, in 100 points from `y`. */
export function drawSignatory(
  sheet: Sheet,
  { signatoryName, signatoryTitle, signature }: PrintableDesign,
  column: Omit<Box, 'height'>,
): void {
  const getRow = (top: number, height: number) => ({ ...column, y: column.y + top, height });
  if (signature) sheet.picture(signature, getRow(0, 46));
  sheet.rectangle(getRow(49, 0.6), { fill: colors.inkSoft });
  sheet.text(signatoryName, getRow(51, 21), { size: 10, color: colors.ink, centred: true });
  sheet.text(signatoryTitle, getRow(70, 25), { size: 8.5, color: colors.inkSoft, centred: true });
}
