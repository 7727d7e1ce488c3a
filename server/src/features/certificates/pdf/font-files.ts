import { existsSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** As Unicode names them. Oriya is Odia. */
export const indicScripts = [
  'Devanagari',
  'Bengali',
  'Gurmukhi',
  'Gujarati',
  'Oriya',
  'Tamil',
  'Telugu',
  'Kannada',
  'Malayalam',
] as const;

export type Family = 'Fraunces' | 'Noto Sans' | `Noto Sans ${(typeof indicScripts)[number]}`;

const families: Family[] = [
  'Fraunces',
  'Noto Sans',
  ...indicScripts.map((script) => `Noto Sans ${script}` as const),
];

const fileNameOf = (family: Family) => `${family.replaceAll(' ', '')}_400Regular.ttf`;

function inPackage(family: Family, file = `400Regular/${fileNameOf(family)}`): string {
  const name = family.toLowerCase().replaceAll(' ', '-');
  return createRequire(import.meta.url).resolve(`@expo-google-fonts/${name}/${file}`);
}

/** A build has its own copy, as an installed portal lacks the font packages. Source runs use those. */
export function fontPath(family: Family): string {
  const built = fileURLToPath(new URL(`fonts/${fileNameOf(family)}`, import.meta.url));
  return existsSync(built) ? built : inPackage(family);
}

/** Puts the fonts, each with its licence, where the build in `dist` looks for them. */
export async function copyFonts(dist: string): Promise<void> {
  const folder = join(dist, 'fonts');
  await mkdir(folder, { recursive: true });
  for (const family of families) {
    const copy = join(folder, fileNameOf(family));
    await copyFile(inPackage(family), copy);
    await copyFile(inPackage(family, 'LICENSE_FONT'), copy.replace(/ttf$/, 'LICENSE.txt'));
  }
}
