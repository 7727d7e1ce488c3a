import { addGuard, clearGuards, getLeaveQuestion } from './guards';

const [here, there] = [{ pathname: '/a' }, { pathname: '/b' }];
afterEach(clearGuards);

test('the newest blocking guard supplies the question, until it is removed', () => {
  addGuard(() => true, 'Older');
  const remove = addGuard(() => true, 'Newer');
  addGuard(() => false, 'Content');
  expect(getLeaveQuestion(here, there)).toBe('Newer');
  remove();
  expect(getLeaveQuestion(here, there)).toBe('Older');
});

test('a guard that throws does not block navigation', () => {
  addGuard((_from, to) => to.pathname !== '/a', 'Faulty');
  expect(getLeaveQuestion(here, null)).toBeUndefined();
});
