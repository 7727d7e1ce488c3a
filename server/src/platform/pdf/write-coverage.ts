import { writeFileSync } from 'node:fs';
import { readFontCoverage } from './coverage';

const ranges = readFontCoverage().join(' ');

writeFileSync(
  new URL('../printable/font-coverage.ts', import.meta.url),
  `// Written by \`npm run font-coverage -w server\`, so that checking a text loads no font.

/** The characters that the fonts of certificates have. */
export const fontCoverage = \`
${ranges.replace(/(.{1,100})(?: |$)/g, '$1\n')}\`;
`,
);
