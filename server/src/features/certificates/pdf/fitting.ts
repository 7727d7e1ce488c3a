import { unitsPerEm, type Cluster } from './shaping';

export type Line = Cluster[];

/** Lines stand this many times their size apart, which leaves room for stacked Indic signs. */
export const leading = 1.4;

export function widthOf(line: Line, size: number): number {
  return (line.reduce((sum, { advance }) => sum + advance, 0) * size) / unitsPerEm;
}

/** Breaks at spaces, and inside a word only when the word alone is wider than `width`. */
export function wrap(clusters: Cluster[], size: number, width: number): Line[] {
  const lines: Line[] = [];
  let line: Line = [];
  for (const cluster of clusters) {
    line.push(cluster);
    while (line.length > 1 && widthOf(line, size) > width) {
      const space = line.findLastIndex(({ text }) => text === ' ');
      if (space !== 0) lines.push(line.slice(0, space));
      line = line.slice(space < 0 ? -1 : space + 1);
    }
  }
  return line.length > 0 ? [...lines, line] : lines;
}

/** The largest size up to `largest` at which all of the text fits the box. Nothing is cut. */
export function fit(
  clusters: Cluster[],
  largest: number,
  { width, height }: { width: number; height: number },
): { size: number; lines: Line[] } {
  for (let size = largest; ; size *= 0.96) {
    const lines = wrap(clusters, size, width);
    if (lines.length * size * leading > height) continue;
    return { size, lines: evenOut(clusters, size, width, lines) };
  }
}

/** Narrows the lines for as long as they stay the same words, so that the last is no stray word. */
function evenOut(clusters: Cluster[], size: number, width: number, lines: Line[]): Line[] {
  if (lines.length < 2) return lines;
  const narrower = wrap(clusters, size, width * 0.97);
  // A break at a space drops that space, so a word newly broken shows in the count.
  const same = narrower.length === lines.length && narrower.flat().length === lines.flat().length;
  return same ? evenOut(clusters, size, width * 0.97, narrower) : lines;
}
