// The arithmetic of watched time, which the player and the server must do alike.

/** A stretch of a recording, in seconds from its start. */
export type PlayedRange = [from: number, to: number];

/** The player's highest speed. Time is credited no faster than this. */
export const maxPlaybackSpeed = 2;

/** The most ranges that one `save_position` takes. */
export const maxPlayedRanges = 1000;

/** Sorts ranges, joins those that overlap or touch, and drops empty ones. */
export function mergeRanges(ranges: readonly PlayedRange[]): PlayedRange[] {
  const merged: PlayedRange[] = [];
  for (const [from, to] of ranges.filter(([from, to]) => from < to).sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

/**
 * The whole seconds that ranges cover in a recording of `length` seconds. Both ends are rounded to
 * the nearest, so it makes no difference where a player splits a range.
 */
export function toWholeSeconds(ranges: readonly PlayedRange[], length: number): PlayedRange[] {
  const round = (time: number) => Math.min(Math.max(Math.round(time), 0), length);
  return mergeRanges(ranges.map(([from, to]) => [round(from), round(to)]));
}

/** The parts of `ranges` that are not in `removed`. Both must be merged, and so is the result. */
export function subtractRanges(
  ranges: readonly PlayedRange[],
  removed: readonly PlayedRange[],
): PlayedRange[] {
  const rest: PlayedRange[] = [];
  let index = 0;
  for (const [from, to] of ranges) {
    let start = from;
    for (let cut = removed[index]; cut && cut[0] < to; cut = removed[++index]) {
      if (cut[0] > start) rest.push([start, cut[0]]);
      start = Math.max(start, cut[1]);
      // This cut may reach into the next range too.
      if (cut[1] > to) break;
    }
    if (start < to) rest.push([start, to]);
  }
  return rest;
}

/** The total length of merged ranges. */
export function countSeconds(ranges: readonly PlayedRange[]): number {
  return ranges.reduce((sum, [from, to]) => sum + to - from, 0);
}
