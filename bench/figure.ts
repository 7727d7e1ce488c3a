/** One line of the benchmark's report. */
export interface Figure {
  name: string;
  value: number;
  /** Such as "kB", "ms" or "times". */
  unit: string;
  /** A figure without a target is only reported. */
  target?: { atMost: number } | { atLeast: number };
  /** How the value was derived, such as the two sides of a ratio. */
  detail?: string;
}

/** What each `*.bench.ts` file exports. */
export interface Benchmark {
  measure(): AsyncGenerator<Figure>;
}

export function meetsTarget({ value, target }: Figure): boolean {
  if (!target) return true;
  return 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
}

/** The nearest-rank percentile, `share` being from 0 to 1. */
export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  const sample = sorted[Math.max(0, Math.ceil(fraction * sorted.length) - 1)];
  if (sample === undefined) throw new Error('Nothing was measured.');
  return sample;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);
