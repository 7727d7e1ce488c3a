// Generates the home-screen icons from the logos. Run it after changing one, and commit the result.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countries } from '@vetportal/contract/countries';
import sharp from 'sharp';
import { root } from '@vetportal/test-support/run';

/** `margin` is the padding on each side, as a fraction of the size, for a phone's icon mask. */
const icons = [
  { name: '192', size: 192, margin: 0 },
  { name: '512', size: 512, margin: 0 },
  { name: 'maskable', size: 512, margin: 0.1 },
  { name: 'apple', size: 180, margin: 0.04 },
];

for (const country of countries.map((name) => name.toLowerCase())) {
  const logo = readFileSync(join(root, 'shell/src/bar', `logo-${country}.svg`));
  const background = /fill="(#\w+)"/.exec(logo.toString())?.[1];
  for (const { name, size, margin } of icons) {
    const edge = Math.round(size * margin);
    const picture = sharp(logo, { density: 600 }).resize(size - 2 * edge);
    if (edge > 0) {
      picture
        .flatten({ background })
        .extend({ top: edge, right: edge, bottom: edge, left: edge, background });
    }
    await picture
      .png({ palette: true })
      .toFile(join(root, 'shell/src/install', `${country}-${name}.png`));
  }
}
