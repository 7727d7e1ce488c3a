import type { Family } from './font-files';
import { loadFont } from './fonts';
import { memoize } from './memoize';
import type { Cluster } from './shaping';

type Point = [x: number, y: number];
type Bounds = [left: number, bottom: number, right: number, top: number];

interface Outline {
  /** PDF operators. */
  content: string;
  bounds: Bounds;
}

/** Draws a cluster as one character of a Type 3 font. */
export function outlineCluster({ family, glyphs, advance }: Cluster): Outline {
  const placed = glyphs.map(({ id, x, y }): Outline => {
    const { content, bounds } = outlineGlyph(family, id);
    const [left, bottom, right, top] = bounds;
    return {
      content: content && `q 1 0 0 1 ${x} ${y} cm\n${content}\nf Q`,
      bounds: [left + x, bottom + y, right + x, top + y],
    };
  });
  const bounds = getBoundingBox(placed.map((glyph) => glyph.bounds));
  const steps = [`${advance} 0 ${bounds.join(' ')} d1`, ...placed.map(({ content }) => content)];
  return { content: steps.join('\n'), bounds };
}

/** The bounding box of all of these and the origin. */
export function getBoundingBox(all: Bounds[]): Bounds {
  const side = (at: 0 | 1 | 2 | 3) => all.map((bounds) => bounds[at]);
  return [
    Math.floor(Math.min(0, ...side(0))),
    Math.floor(Math.min(0, ...side(1))),
    Math.ceil(Math.max(0, ...side(2))),
    Math.ceil(Math.max(0, ...side(3))),
  ];
}

const outlineGlyph = memoize((family: Family, id: number): Outline => {
  const points: Point[] = [];
  const steps: string[] = [];
  const step = (operator: string, ...to: Point[]) => {
    points.push(...to);
    steps.push([...to.flat().map(Math.round), operator].join(' '));
  };
  for (const { type, values } of loadFont(family).glyphToJson(id)) {
    const point = (at: number): Point => [values[at] ?? 0, values[at + 1] ?? 0];
    if (type === 'M') step('m', point(0));
    if (type === 'L') step('l', point(0));
    if (type === 'Q') step('c', ...toCubic(points.at(-1) ?? point(0), point(0), point(2)));
    if (type === 'C') step('c', point(0), point(2), point(4));
    if (type === 'Z') step('h');
  }
  return {
    content: steps.join('\n'),
    bounds: getBoundingBox(points.map(([x, y]) => [x, y, x, y])),
  };
});

/** TrueType's curves are quadratic, and PDF has only cubic ones. */
function toCubic(from: Point, [controlX, controlY]: Point, to: Point): Point[] {
  const toControlPoint = ([x, y]: Point): Point => [(x + 2 * controlX) / 3, (y + 2 * controlY) / 3];
  return [toControlPoint(from), toControlPoint(to), to];
}
