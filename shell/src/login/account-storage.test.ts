import { logOut } from './login-actions';
import { loggedOut, useLoginStore } from './login-store';
import { clearStorageBetweenAccounts } from './watch-login';

const logInAs = (id) =>
  useLoginStore.setState({ holder: { account: { id }, audience: 'vet' }, expired: false });
const readDrafts = () => ({
  inTab: sessionStorage.getItem('profile'),
  onDevice: localStorage.getItem('vetportal.account.1.quiz'),
});

beforeAll(clearStorageBetweenAccounts);
beforeEach(() => {
  logInAs(1);
  sessionStorage.setItem('profile', 'half');
  localStorage.setItem('vetportal.account.1.quiz', 'ticks');
});

test('logging out clears all drafts', async () => {
  await logOut(async () => {});
  expect(readDrafts()).toEqual({ inTab: null, onDevice: null });
});

test('logging in to another account clears all drafts', () => {
  logInAs(11);
  expect(readDrafts()).toEqual({ inTab: null, onDevice: null });
});

test('logging in again after the login has expired keeps the drafts', () => {
  useLoginStore.setState({ expired: true });
  logInAs(1);
  expect(readDrafts()).toEqual({ inTab: 'half', onDevice: 'ticks' });
});

test('a stored login that is invalid at start-up clears only the tab’s storage', () => {
  useLoginStore.setState(loggedOut);
  logInAs(1);
  expect(readDrafts()).toEqual({ inTab: null, onDevice: 'ticks' });
});
