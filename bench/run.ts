// Runs the `*.bench.ts` files in this folder, and prints each figure beside its target. Arguments
// select files by path prefix, such as `upload`.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { sep } from 'node:path';
import { main } from '@vetportal/test-support/run';
import { meetsTarget, type Figure, type Part } from './figure';

const ending = '.bench.ts';
const parts = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith(ending))
  .map((file) => file.slice(0, -ending.length).replaceAll(sep, '/'))
  .sort();

function partsNamed(start: string): string[] {
  const found = parts.filter((part) => part.startsWith(start));
  if (found.length === 0) throw new Error(`"${start}" is none of ${parts.join(', ')}.`);
  return found;
}

const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

const heading = '| Figure | Measured | Target | Met | Made from |\n| --- | --: | --- | --- | --- |';

/** A row of a Markdown table, padded so that it reads well in a terminal too. */
function lineOf(figure: Figure): string {
  const { name, value, unit, target, detail = '' } = figure;
  const shown = Number.isInteger(value) ? value.toLocaleString('en') : digits.format(value);
  const goal = target ? ('atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`) : '';
  const verdict = target ? (meetsTarget(figure) ? 'yes' : 'NO') : '';
  const measured = `${shown} ${unit}`.trim().padStart(12);
  return `| ${[name.padEnd(52), measured, goal.padEnd(7), verdict.padEnd(3), detail].join(' | ')} |`;
}

await main(async () => {
  const asked = process.argv.slice(2);
  const chosen = new Set(asked.length > 0 ? asked.flatMap(partsNamed) : parts);
  console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);

  let missed = 0;
  for (const name of chosen) {
    console.log(`\n${name}\n\n${heading}`);
    const part = (await import(`./${name}${ending}`)) as Part;
    for await (const figure of part.measure()) {
      console.log(lineOf(figure));
      if (!meetsTarget(figure)) missed += 1;
    }
  }
  if (missed > 0) throw new Error(`\nTargets missed: ${missed}.`);
});
