import { unitsPerEm } from './fonts';
import type { Cluster } from './shaping';

/** In reading order. */
export type Line = Cluster[];

/** Line spacing as a multiple of the font size. It leaves room for stacked Indic signs. */
export const lineSpacing = 1.4;

export function measureLine(line: Line, size: number): number {
  return (line.reduce((sum, { advance }) => sum + advance, 0) * size) / unitsPerEm;
}

/** Breaks at spaces, and inside a word only when the word alone is wider than `width`. */
export function wrapLines(clusters: Cluster[], size: number, width: number): Line[] {
  const lines: Line[] = [];
  let [start, lastSpace, advance] = [0, -1, 0];
  for (let at = 0; at < clusters.length; at++) {
    const cluster = clusters[at];
    if (cluster?.text === ' ') lastSpace = at;
    advance += cluster?.advance ?? 0;
    if (at === start || (advance * size) / unitsPerEm <= width) continue;
    const atSpace = lastSpace >= start;
    const end = atSpace ? lastSpace : at;
    if (end > start) lines.push(clusters.slice(start, end));
    start = atSpace ? end + 1 : end;
    [at, advance] = [start - 1, 0];
  }
  return start < clusters.length ? [...lines, clusters.slice(start)] : lines;
}

/** The largest size up to `largest` at which all of the text fits the box. Nothing is cut. */
export function fitText(
  clusters: Cluster[],
  maxSize: number,
  { width, height }: { width: number; height: number },
): { size: number; lines: Line[] } {
  for (let size = maxSize; ; size *= 0.96) {
    const lines = wrapLines(clusters, size, width);
    if (lines.length * size * lineSpacing > height) continue;
    return { size, lines: balanceLines(clusters, size, width, lines) };
  }
}

/** Narrows the lines as far as adds no line and splits no word, so that the last is not a stub. */
function balanceLines(clusters: Cluster[], size: number, width: number, lines: Line[]): Line[] {
  if (lines.length < 2) return lines;
  const narrower = wrapLines(clusters, size, width * 0.97);
  // A break at a space drops that space, so a word newly broken shows in the count.
  const same = narrower.length === lines.length && countClusters(narrower) === countClusters(lines);
  return same ? balanceLines(clusters, size, width * 0.97, narrower) : lines;
}

const countClusters = (lines: Line[]) => lines.reduce((sum, line) => sum + line.length, 0);
