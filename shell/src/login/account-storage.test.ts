import { logOut } from './login-actions';
import { loggedOut, useLoginStore } from './login-store';
import { clearStorageBetweenAccounts } from './watch-login';

const logInAs = (id) =>
  useLoginStore.setState({ holder: { account: { id }, audience: 'vet' }, expired: false });
const kept = () => ({
  inTab: sessionStorage.getItem('profile'),
  onDevice: localStorage.getItem('vetportal.account.1.quiz'),
});

beforeAll(clearStorageBetweenAccounts);
beforeEach(() => {
  logInAs(1);
  sessionStorage.setItem('profile', 'half');
  localStorage.setItem('vetportal.account.1.quiz', 'ticks');
});

test('logging out leaves nothing that was typed', async () => {
  await logOut(async () => {});
  expect(kept()).toEqual({ inTab: null, onDevice: null });
});

test('nor does another account’s login', () => {
  logInAs(11);
  expect(kept()).toEqual({ inTab: null, onDevice: null });
});

test('logging in again after a login has ended loses nothing', () => {
  useLoginStore.setState({ expired: true });
  logInAs(1);
  expect(kept()).toEqual({ inTab: 'half', onDevice: 'ticks' });
});

test('a login that is found dead on opening, as a deleted account’s is, empties the tab', () => {
  useLoginStore.setState(loggedOut);
  logInAs(1);
  expect(kept()).toEqual({ inTab: null, onDevice: 'ticks' });
});
