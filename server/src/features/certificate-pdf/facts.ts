import { colors } from './emblems';
import type { Box, Sheet } from '../../platform/pdf/sheet';
import type { Wording } from './wording';

const columns = 3;
const rowHeight = 42;

/** Draws the label and value pairs in rows of three, vertically centred in `box`. */
export function drawFacts(sheet: Sheet, facts: Wording['facts'], box: Box): void {
  const column = box.width / columns;
  const top = box.y + (box.height - Math.ceil(facts.length / columns) * rowHeight) / 2;
  facts.forEach(([label, value], index) => {
    const x = box.x + (index % columns) * column;
    const y = top + Math.floor(index / columns) * rowHeight;
    // The last may be a 60-character accreditation number, so it gets the rest of its row.
    const width = (index === facts.length - 1 ? box.x + box.width - x : column) - 8;
    sheet.text(label, { x, y: y + 4, width, height: 13 }, { size: 8.5, color: colors.inkSoft });
    sheet.text(value, { x, y: y + 16, width, height: 22 }, { size: 12, color: colors.ink });
  });
}
