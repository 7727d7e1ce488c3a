import { existsSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** By the script's name in Unicode. With Latin, these write India's 22 scheduled languages. */
export const scriptFamilies = {
  Devanagari: 'Noto Sans Devanagari',
  Bengali: 'Noto Sans Bengali',
  Gurmukhi: 'Noto Sans Gurmukhi',
  Gujarati: 'Noto Sans Gujarati',
  Oriya: 'Noto Sans Oriya',
  Tamil: 'Noto Sans Tamil',
  Telugu: 'Noto Sans Telugu',
  Kannada: 'Noto Sans Kannada',
  Malayalam: 'Noto Sans Malayalam',
  // Naskh serves Urdu, Kashmiri and Sindhi alike. Nastaliq would need lines twice as tall.
  Arabic: 'Noto Naskh Arabic',
  Ol_Chiki: 'Noto Sans Ol Chiki',
  Meetei_Mayek: 'Noto Sans Meetei Mayek',
} as const;

export const symbolFamilies = [
  'Noto Sans Math',
  'Noto Sans Symbols',
  'Noto Sans Symbols 2',
] as const;

/** After a change here, run `npm run font-coverage -w server`. */
export const families = [
  'Fraunces',
  'Noto Sans',
  ...Object.values(scriptFamilies),
  ...symbolFamilies,
] as const;

export type Family = (typeof families)[number];

const getFileName = (family: Family) => `${family.replaceAll(' ', '')}_400Regular.ttf`;

function resolvePackageFile(family: Family, file = `400Regular/${getFileName(family)}`): string {
  const name = family.toLowerCase().replaceAll(' ', '-');
  return createRequire(import.meta.url).resolve(`@expo-google-fonts/${name}/${file}`);
}

/** A build has its own copy of each font. Runs from source use the font packages instead. */
export function getFontPath(family: Family): string {
  const built = fileURLToPath(new URL(`fonts/${getFileName(family)}`, import.meta.url));
  return existsSync(built) ? built : resolvePackageFile(family);
}

/** Puts the fonts, each with its licence, where the build in `dist` looks for them. */
export async function copyFonts(dist: string): Promise<void> {
  const folder = join(dist, 'fonts');
  await mkdir(folder, { recursive: true });
  for (const family of families) {
    const copy = join(folder, getFileName(family));
    await copyFile(resolvePackageFile(family), copy);
    await copyFile(resolvePackageFile(family, 'LICENSE_FONT'), copy.replace(/ttf$/, 'LICENSE.txt'));
  }
}
