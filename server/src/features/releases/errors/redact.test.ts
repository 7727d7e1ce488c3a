import fc from 'fast-check';
import { listWords, redactMessage } from './redact';

const words = new Set(
  listWords('throw Error(`No dose for ${e.dose.toFixed(25)}\\nin Max example com`)'),
);
const redact = (message, name) => redactMessage(message, (word) => words.has(word), name);

test.each([
  "TypeError: Cannot read properties of undefined (reading 'dose')",
  "TypeError: undefined is not an object (evaluating 'e.dose.toFixed')",
  'TypeError: can\'t access property "toFixed", e.dose is undefined',
  'RangeError: Maximum call stack size exceeded',
])('%s is kept whole', (message) => expect(redact(message)).toBe(message));

test.each([
  ['Error: No dose for Priya Sharma', 'Error: No dose for …'],
  ['Error: No dose for प्रिया शर्मा 🐕', 'Error: No dose for …'],
  ['Error: No dose for dose@example.com', 'Error: No dose for …'],
  ['Error: No dose for +91 98765-43210 in 25', 'Error: No dose for … in …'],
  ['Error: No dose for 12 MG Road, Pune', 'Error: No dose for …'],
  ['Error: No dose for vprt_Zx81kQ-aB7', 'Error: No dose for …'],
  ['Error: No dose for https://example.com/a?b=c', 'Error: No dose for …'],
  ['Error: No dose for {"dose":"a"}', 'Error: No dose for …'],
  ['SyntaxError: "this is not it" is not valid JSON', 'SyntaxError: "…" is not valid JSON'],
  ['Error: No dose\n\u001b[2J', 'Error: No dose […'],
  [
    'Error: Minified React error #31; visit https://react.dev/errors/31?args[]=Priya',
    'Error: Minified React error #31',
  ],
])('%j becomes %j', (message, redacted) => expect(redact(message)).toBe(redacted));

test("the reporter's name is hidden even if the code has the same word", () => {
  expect(redact('No dose for Max', 'Max Reyes')).toBe('No dose for …');
});

test('no digit and no unknown word survives', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.string(), (before, after) => {
      expect(redact(`${before}Sharma${after}`)).not.toMatch(/Sharma|\p{N}|\p{C}/u);
    }),
    { seed: 1 },
  );
});
