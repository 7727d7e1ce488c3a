// Which spec files a run has, and how they are bundled.
import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('../../cypress/e2e', import.meta.url));
const groupFile = 'group.cy.js';

/** `.ci/run` runs the journey once, on the real services. */
const leftOutSuites = process.env.TEST_EMBEDDED_BRIEFLY ? ['journey.cy.js'] : [];

/** Cypress loads a spec again whenever it visits another origin, so such a suite stays apart. */
const canShareBrowser = (name) =>
  !/\.ph\.test|cy\.origin/.test(readFileSync(join(folder, name), 'utf8'));

/** With TEST_IN_GROUPS these run as one spec, since each spec starts with a cold browser. */
const groupedSuites = (process.env.TEST_IN_GROUPS ? readdirSync(folder) : []).filter(
  (name) => name.endsWith('.cy.js') && !leftOutSuites.includes(name) && canShareBrowser(name),
);

export const specSettings = {
  specPattern: [
    ...(groupedSuites.length > 0 ? [`cypress/${groupFile}`] : []),
    'cypress/e2e/**/*.cy.{js,jsx,ts,tsx}',
  ],
  excludeSpecPattern: [...leftOutSuites, ...groupedSuites].map((name) => `**/e2e/${name}`),
};

export function bundleSpec({ filePath, outputPath }) {
  buildSync({
    entryPoints: [filePath],
    outfile: outputPath,
    bundle: true,
    sourcemap: 'inline',
    define: { 'globalThis.groupedSuites': JSON.stringify(groupedSuites) },
  });
  return outputPath;
}
