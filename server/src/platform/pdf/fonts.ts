import { readFileSync } from 'node:fs';
import * as harfbuzz from 'harfbuzzjs';
import { families, getFontPath, scriptFamilies, symbolFamilies, type Family } from './font-files';

export const unitsPerEm = 1000;

export type Typeface = 'heading' | 'text';

const latinFamilies: Record<Typeface, Family[]> = {
  heading: ['Fraunces', 'Noto Sans'],
  text: ['Noto Sans'],
};

const scripts = Object.entries(scriptFamilies).map(([script, family]) => ({
  family,
  letters: new RegExp(`\\p{Script=${script}}`, 'u'),
  signs: new RegExp(`\\p{Script_Extensions=${script}}`, 'u'),
}));

const fonts = new Map<Family, harfbuzz.Font>();

/** Reads the font's file the first time that it is asked for. */
export function loadFont(family: Family): harfbuzz.Font {
  let font = fonts.get(family);
  if (!font) {
    font = new harfbuzz.Font(
      new harfbuzz.Face(new harfbuzz.Blob(readFileSync(getFontPath(family)))),
    );
    font.setScale(unitsPerEm, unitsPerEm);
    fonts.set(family, font);
  }
  return font;
}

/** The best font that covers a letter and all its marks, if there is one. */
export function chooseFamily(
  letter: string,
  face: Typeface,
  previous?: Family,
): Family | undefined {
  const visible = [...letter.replace(/\p{Default_Ignorable_Code_Point}/gu, '')];
  const candidates = [
    ...scripts.filter(({ letters }) => letters.test(letter)).map(({ family }) => family),
    ...latinFamilies[face],
    // Signs such as the danda belong to no one script, and go with the letters before them.
    ...(previous ? [previous] : []),
    ...scripts.filter(({ signs }) => signs.test(letter)).map(({ family }) => family),
    ...symbolFamilies,
    ...families,
  ];
  return candidates.find((family) =>
    visible.every((character) => loadFont(family).nominalGlyph(character.codePointAt(0) ?? 0)),
  );
}
