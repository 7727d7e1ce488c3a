import { expect, test } from '@jest/globals';
import { splitSearchWords } from '@vetportal/contract/lists';
import fc from 'fast-check';
import { extractPassage } from './passage';

const highlight = (page: string, ...words: string[]) =>
  extractPassage(page, words)
    .map(({ text, match }) => (match ? `[${text}]` : text))
    .join('');

test('a match is marked as the page spells it', () => {
  expect(highlight('Dr Peñaflor on Johne’s disease', 'penaflor', "JOHNE'S")).toBe(
    'Dr [Peñaflor] on [Johne’s] disease',
  );
  expect(highlight('कुत्तों में रेबीज़ का टीका', 'रेबीज़')).toBe('कुत्तों में [रेबीज़] का टीका');
});

test.each([
  ['Regular [de-worming] helps', 'deworming'],
  ['Regular [deworming] helps', '"de-worming"'],
  ['Vitamin [B‑12], and [Johneʼs]', 'b12 “Johne’s”'],
  ['[Sørensen] on [œdema] in the [Straße]', 'sorensen oedema strasse'],
  ['200 [\u00b5g] of it', '\u03bcg'],
  ['[अश्\u200dव] रोग', 'अश्व'],
])('%s is marked for a search of %s', (marked, search) => {
  expect(highlight(marked.replace(/[[\]]/g, ''), ...splitSearchWords([search]))).toBe(marked);
});

test('a long page is cut between words, around the longest search word that it contains', () => {
  const filler = 'hay water '.repeat(60);
  const passage = highlight(
    `in ${filler}leptospira ${filler}`,
    'in',
    'leptospira',
    'not-on-this-page',
  );
  expect(passage).toMatch(/^…(hay|water) .*\[leptospira\].* (hay|water)…$/);
  expect(passage.length).toBeLessThan(210);
});

test('for any page, the passage is a substring of it that marks the word', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(text, fc.stringMatching(/^[a-z%_(]{1,12}$/), text, (before, word, after) => {
      const page = `${before} ${word} ${after}`;
      const parts = extractPassage(page, [word]);
      const shown = parts.map((part) => part.text).join('');
      expect(page).toContain(shown.replace(/^…|…$/g, ''));
      expect(parts.some((part) => part.match)).toBe(true);
    }),
    { seed: 1 },
  );
});
