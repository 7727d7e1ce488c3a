// Runs the `*.bench.ts` files in this folder, and prints each figure beside its target. Arguments
// select files by path prefix, such as `upload`.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { sep } from 'node:path';
import { main } from '@vetportal/test-support/run';
import { meetsTarget, type Figure, type Benchmark } from './figure';

const suffix = '.bench.ts';
const benchmarks = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length).replaceAll(sep, '/'))
  .sort();

function findBenchmarks(prefix: string): string[] {
  const found = benchmarks.filter((benchmark) => benchmark.startsWith(prefix));
  if (found.length === 0) throw new Error(`"${prefix}" is none of ${benchmarks.join(', ')}.`);
  return found;
}

const numberFormat = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

const heading = '| Figure | Measured | Target | Met | Made from |\n| --- | --: | --- | --- | --- |';

/** A row of a Markdown table, padded so that it reads well in a terminal too. */
function formatRow(figure: Figure): string {
  const { name, value, unit, target, detail = '' } = figure;
  const formatted = Number.isInteger(value)
    ? value.toLocaleString('en')
    : numberFormat.format(value);
  const goal = target ? ('atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`) : '';
  const verdict = target ? (meetsTarget(figure) ? 'yes' : 'NO') : '';
  const measured = `${formatted} ${unit}`.trim().padStart(12);
  return `| ${[name.padEnd(52), measured, goal.padEnd(7), verdict.padEnd(3), detail].join(' | ')} |`;
}

await main(async () => {
  const prefixes = process.argv.slice(2);
  const selected = new Set(prefixes.length > 0 ? prefixes.flatMap(findBenchmarks) : benchmarks);
  console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);

  let missed = 0;
  for (const name of selected) {
    console.log(`\n${name}\n\n${heading}`);
    const benchmark = (await import(`./${name}${suffix}`)) as Benchmark;
    for await (const figure of benchmark.measure()) {
      console.log(formatRow(figure));
      if (!meetsTarget(figure)) missed += 1;
    }
  }
  if (missed > 0) throw new Error(`\nTargets missed: ${missed}.`);
});
