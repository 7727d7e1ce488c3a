import { addGuard, dropGuards, objection } from './guards';

const [here, there] = [{ pathname: '/a' }, { pathname: '/b' }];
afterEach(dropGuards);

test('the newest guard that objects asks its question, until it is removed', () => {
  addGuard(() => true, 'Older');
  const remove = addGuard(() => true, 'Newer');
  addGuard(() => false, 'Content');
  expect(objection(here, there)).toBe('Newer');
  remove();
  expect(objection(here, there)).toBe('Older');
});

test('a guard that throws traps no one', () => {
  addGuard((_from, to) => to.pathname !== '/a', 'Faulty');
  expect(objection(here, null)).toBeUndefined();
});
