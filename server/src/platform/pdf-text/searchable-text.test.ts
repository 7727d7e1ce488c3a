import { toSearchablePages } from './searchable-text';

test.each([
  ['para-\nmphistomes', 'paramphistomes'],
  ['PARA\u2010\nMPHISTOMES', 'PARAMPHISTOMES'],
  ['para\u00ad\nmphis\u00adtomes', 'paramphistomes'],
  ['anti-inflam-\nmatory', 'anti-inflammatory'],
  ['anti-\nMüllerian', 'anti-Müllerian'],
  ['β-\nlactams', 'β-lactams'],
  ['COVID-\n19 and 10-\n20 mg', 'COVID-19 and 10-20 mg'],
  ['Foot-and-mouth, or foot-and-\nmouth', 'Foot-and-mouth, or foot-and-mouth'],
  ['a dash -\nthen more', 'a dash - then more'],
  ['\ufb01rst\u0000 ef\ufb01cacy', 'first efficacy'],
])('%j is stored as %j', (page, text) => {
  expect(toSearchablePages([page])).toEqual([text]);
});

test('a word split between pages goes to the first, and empty pages keep their place', () => {
  expect(toSearchablePages(['', 'of para-\n', 'mphistomes in cattle'])).toEqual([
    '',
    'of paramphistomes',
    'in cattle',
  ]);
});
