import { colors } from './graphics';
import type { Box, Sheet } from '../../platform/pdf/sheet';
import type { CertificateText } from './certificate-text';

const columnCount = 3;
const rowHeight = 42;

/** Draws the label and value pairs in rows of three, vertically centred in `box`. */
export function drawFacts(sheet: Sheet, facts: CertificateText['facts'], box: Box): void {
  const columnWidth = box.width / columnCount;
  const top = box.y + (box.height - Math.ceil(facts.length / columnCount) * rowHeight) / 2;
  facts.forEach(([label, value], index) => {
    const x = box.x + (index % columnCount) * columnWidth;
    const y = top + Math.floor(index / columnCount) * rowHeight;
    // The last may be a 60-character accreditation number, so it gets the rest of its row.
    const width = (index === facts.length - 1 ? box.x + box.width - x : columnWidth) - 8;
    sheet.text(label, { x, y: y + 4, width, height: 13 }, { size: 8.5, color: colors.inkSoft });
    sheet.text(value, { x, y: y + 16, width, height: 22 }, { size: 12, color: colors.ink });
  });
}
