import fc from 'fast-check';
import { fillTemplate } from './fill-template';

const createData = (response) => ({
  portalName: 'Portal',
  params: {},
  query: {},
  reads: [response],
});
const fill = (template, response, escape) =>
  fillTemplate(template, createData(response), { escape });

test('lists within lists each keep their own place, and every value is escaped', () => {
  const template = [
    {
      each: 'reads.0',
      limit: 3,
      separator: ';',
      body: ['[', { each: 'reads.0.*', separator: ',', body: [{ value: 'reads.0.*.*' }] }, ']'],
    },
  ];
  const escape = (text) => `<${text}>`;
  fc.assert(
    fc.property(fc.array(fc.array(fc.string())), (lists) => {
      const expected = lists.slice(0, 3).map((list) => `[${list.map(escape).join('<,>')}]`);
      expect(fill(template, lists, escape)).toBe(expected.join('<;>'));
    }),
    { seed: 1 },
  );
});

test.each([
  [null, 'no'],
  [0, 'no'],
  ['', 'no'],
  [[], 'no'],
  [false, 'no'],
  [[0], 'yes'],
  ['0', 'yes'],
  [{}, 'yes'],
])('%j counts as %s', (value, expected) => {
  expect(fill([{ when: 'reads.0', body: ['yes'], otherwise: ['no'] }], value)).toBe(expected);
});

test.each([
  [{ format: 'length' }, 4220, '1 h 10 min'],
  [{ format: 'credit' }, 1, '1 CPD credit'],
  [{ format: 'rating' }, 4, '4.0'],
  [{ format: 'count', formatArguments: ['quiz', 'quizzes'] }, 1200, '1,200 quizzes'],
  [{ encoded: true }, '/a?b=1&c', '%2Fa%3Fb%3D1%26c'],
])('%j words %j as %s', (options, value, expected) => {
  expect(fill([{ value: 'reads.0', ...options }], value)).toBe(expected);
});

test('a template reaches only the data, and nothing that it inherits', () => {
  for (const value of ['constructor.name', 'reads.0.constructor.name', 'reads.__proto__.length'])
    expect(fill([{ value }], {})).toBe('');
});

test('a template that would grow without end is refused', () => {
  let template = [];
  for (let depth = 0; depth < 30; depth++) template = [{ each: 'reads.0', body: template }];
  expect(() => fill(template, [1, 2, 3, 4, 5])).toThrow('too large');
});
