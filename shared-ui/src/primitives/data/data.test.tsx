import { screen } from '@testing-library/react';
import { listRows } from '@vetportal/contract/module-data';
import { defineCollection } from '@vetportal/module-kit/data';
import { renderInHost } from '@vetportal/module-kit/testing';
import fc from 'fast-check';
import { CollectionEditor } from './CollectionEditor';
import { formatValue, parseInput } from './form-values';

const doses = defineCollection({
  name: 'doses',
  title: 'Doses',
  kind: 'shared',
  schema: {
    type: 'object',
    properties: {
      drug: { type: 'string', title: 'Drug' },
      dose: { type: 'number', title: 'Dose' },
      brands: { type: 'array', title: 'Brands', items: { type: 'string' }, minItems: 1 },
    },
    required: ['drug', 'dose'],
  },
});
const editor = <CollectionEditor collection={doses} />;

test('a number is the same after a trip through the form', () => {
  const field = { type: 'number' };
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(parseInput(field, formatValue(field, value))).toBe(value);
    }),
    { seed: 1 },
  );
});

test.each(['1,5', '1,500', '1e2', '0x10', '1 500', '1.2.3', '5 mg', 'Infinity'])(
  '"%s" is not taken for a number',
  (typed) => expect(parseInput({ type: 'number' }, typed)).toBe(typed),
);

test('an admin adds a row with an optional list left empty, but not with a comma that could be a decimal one', async () => {
  const login = { audience: 'admin', adminCountries: ['India', 'Philippines'] };
  const { user } = renderInHost(editor, { data: [[doses]], host: { login } });
  await user.click(screen.getByText('Add row'));
  await user.type(await screen.findByLabelText('Drug'), 'A');
  await user.type(screen.getByLabelText('Dose'), '1,5{Enter}');
  await screen.findByText('Dose must be a number, such as 1500 or 2.5');
  await user.keyboard('{Backspace}{Backspace}.5{Enter}');
  expect(await screen.findByText('1.5', { selector: 'td' })).toBeInTheDocument();
});

test('a release shows no rows if one has a field that it does not know', async () => {
  const row = { id: 1, revision: 1, data: { drug: 'Alpha', dose: 5, unit: 'mcg' } };
  renderInHost(editor, { answers: [[listRows, { results: [row], count: 1 }]] });
  await screen.findByText(/cannot read the latest data/);
  expect(screen.queryByText('Alpha')).toBeNull();
  expect(screen.queryByText('Add row')).toBeNull();
});
