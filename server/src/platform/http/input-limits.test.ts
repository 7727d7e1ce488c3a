import { object, string } from 'yup';
import { assertInputLimits } from './input-limits';

const name = string().max(5000, 'Name is over ${max}');

test("text far past its schema's limit is rejected with the schema's message", () => {
  expect(assertInputLimits('a'.repeat(5000), name)).toBe(1);
  expect(() => assertInputLimits('a'.repeat(20_000), name)).toThrow('Name is over 5000');
});

test('a field that is sent as JSON is checked inside', () => {
  const schema = object({ data: object({ name }).json() });
  const data = JSON.stringify({ name: 'a'.repeat(20_000) });
  expect(() => assertInputLimits({ data }, schema)).toThrow('Name is over 5000');
});
