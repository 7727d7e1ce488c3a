import fc from 'fast-check';
import { findDeclarationFault } from './declaration';
import { findFaults, findFieldFault } from './values';

const withField = (field, name = 'dose', keywords = {}) => ({
  collections: [
    {
      name: 'doses',
      title: 'Doses',
      kind: 'shared',
      schema: { type: 'object', properties: { [name]: field }, ...keywords },
    },
  ],
});
const text = { type: 'string' };

test.each([
  [withField({ ...text, pattern: '(a+)+$' }), 'has pattern, which the portal does not support'],
  [withField({ $ref: 'https://example.org/dose.json' }), 'dose needs a type'],
  [withField(text, 'dose', { allOf: [] }), 'has allOf'],
  [withField({ type: 'object', properties: {} }), 'dose needs a type'],
  [withField({ type: 'array', items: { type: 'array' } }), 'items.type must be one of'],
  [withField(null), 'dose'],
  [withField({ type: 'number', maximum: '5' }), 'maximum must be a number'],
  [withField({ type: 'number', maximum: 5, default: 6 }), 'must be at most 5'],
  [withField(text, 'constructor'), 'cannot have a field named constructor'],
  [withField(text, 'id'), 'cannot have a field named id'],
  [withField(text, 'a.b'), 'needs names'],
  [withField(text, 'dose', { required: ['drug'] }), 'requires drug'],
  [withField({ ...text, enum: Array(9000).fill('Canine') }), 'more than 50000 characters'],
  [{ settings: { schema: { type: 'object', properties: { unit: text } } } }, 'needs a default'],
  [{ collections: [...withField(text).collections, ...withField(text).collections] }, 'two'],
])('declaration %# is refused with its cause', (declaration, cause) => {
  expect(findDeclarationFault(declaration)).toContain(cause);
});

test('no declaration makes the check throw, and an accepted one can check any row', () => {
  const anything = fc.jsonValue({ maxDepth: 2 });
  const field = fc.record(
    {
      type: fc.constantFrom('string', 'number', 'array', 'boolean'),
      items: fc.oneof(fc.constant(text), anything),
      enum: anything,
      default: anything,
    },
    { requiredKeys: ['type'] },
  );
  const declaration = fc.oneof(
    fc.oneof(field, anything).map((each) => withField(each)),
    anything.map((properties) => withField(text, 'dose', { properties })),
    anything.map((settings) => ({ settings })),
  );
  fc.assert(
    fc.property(declaration, anything, (each, dose) => {
      if (findDeclarationFault(each)) return;
      expect(findFaults(each.collections[0].schema, { dose })).toEqual(expect.any(Object));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [{ type: 'number', exclusiveMinimum: 0 }, 0.001, 0],
  [{ type: 'number', exclusiveMaximum: 1 }, 0.9, 1],
  [{ type: 'integer', minimum: 1 }, 1, 0],
  [{ type: 'number' }, 5, '5'],
  [{ type: 'boolean' }, false, 0],
  [{ ...text, format: 'date' }, '2024-02-29', '2023-02-29'],
  [{ ...text, enum: ['Dog'] }, 'Dog', 'dog'],
  [text, 'a'.repeat(1000), 'a'.repeat(1001)],
  [{ type: 'array', items: text, maxItems: 1 }, ['a'], ['a', 'b']],
  [{ type: 'array', items: text }, [], [null]],
])('field %# accepts its limit, and nothing past it', (field, accepted, refused) => {
  expect(findFieldFault(field, accepted)).toBeUndefined();
  expect(findFieldFault(field, refused)).toEqual(expect.any(String));
});
