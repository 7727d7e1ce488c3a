// Holds `contract/released` to the module contract's present types. With --write, records them,
// provided that they are compatible with what was recorded before.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { main, root, run } from '@vetportal/test-support/run';

const files = ['audience', 'countries', 'host', 'manifest'];

function declarationOf(name: string): string {
  const source = readFileSync(join(root, 'contract', 'src', 'host', `${name}.ts`), 'utf8');
  const { outputText } = ts.transpileDeclaration(source, {
    compilerOptions: { strict: true, newLine: ts.NewLineKind.LineFeed },
  });
  return outputText.replace("'../http/limits'", "'../src/http/limits'");
}

await main(async () => {
  const pathOf = (name: string) => join(root, 'contract', 'released', `${name}.d.ts`);
  const recorded = files.filter((name) => existsSync(pathOf(name)));
  const changed = files.filter(
    (name) =>
      !recorded.includes(name) || readFileSync(pathOf(name), 'utf8') !== declarationOf(name),
  );
  if (changed.length === 0) return;
  if (!process.argv.includes('--write')) {
    throw new Error(
      `The module contract has changed (${changed.join(', ')}). Run "npm run record", and commit the result.`,
    );
  }
  if (recorded.length > 0) await run('tsc', ['--project', 'contract']);
  for (const name of changed) writeFileSync(pathOf(name), declarationOf(name));
});
