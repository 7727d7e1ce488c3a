import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const readFromRoot = (path: string) => readFileSync(join(__dirname, '../..', path), 'utf8');

// `public-api.txt` has a paragraph for each entry point, and CI keeps it up to date.
test.each([
  ['module-kit', 'kit-reference.md'],
  ['shared-ui', 'shared-ui-reference.md'],
])('every export of %s is under its entry point in %s', (folder, page) => {
  const sections = readFromRoot(`docs/module-teams/${page}`).split(/^## /m);
  const entryPoints = readFromRoot(`${folder}/public-api.txt`).trim().split('\n\n');
  const missing = entryPoints.flatMap((paragraph) => {
    const [entryPoint, ...names] = paragraph.split(/\s+/);
    const section = sections.find((each) => each.startsWith(`\`${entryPoint}\``)) ?? '';
    return names
      .filter((name) => !new RegExp(`\`<?${name}\\b`).test(section))
      .map((name) => `${name} of ${entryPoint}`);
  });

  expect(entryPoints.length).toBeGreaterThan(5);
  expect(missing).toEqual([]);
});
