import { loginFormPath } from '@vetportal/contract/login-form';
import { refreshLogin } from '@vetportal/contract/login-state';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { password } from '@vetportal/test-support/seeds/sign-up';
import { hashPassword } from '../passwords/hashes';

const portal = setUpPortal();
let passwordHash;
beforeAll(async () => (passwordHash = await hashPassword(password)));

async function post(fields, { next = '', headers = { 'sec-fetch-site': 'same-origin' } } = {}) {
  const response = await portal.app.inject({
    method: 'POST',
    url: `${loginFormPath}?${new URLSearchParams({ next })}`,
    headers: { 'content-type': 'application/x-www-form-urlencoded', ...headers },
    payload: String(new URLSearchParams(fields)),
  });
  expect(response.statusCode).toBe(303);
  const outcome = response.cookies.find(({ name }) => name.endsWith('vp_login_form'));
  return {
    location: response.headers.location,
    outcome: outcome && JSON.parse(outcome.value),
    cookies: response.cookies.map(({ name }) => name),
  };
}

test.each([
  ['/course/3?tab=grades', '/course/3?tab=grades'],
  ['//other.example', '/'],
  ['', '/'],
])('a login with next=%j goes on to %s, and leaves a token that works', async (next, path) => {
  const { email } = await portal.vet({ passwordHash });
  const { location, outcome, cookies } = await post({ username: email, password }, { next });
  expect(location).toBe(path);
  expect(cookies).toContain('vp_browser');
  const headers = { authorization: `Bearer ${outcome.token}` };
  expect((await portal.app.inject({ url: refreshLogin.path, headers })).json().email).toBe(email);
});

test('a wrong password returns to the form with the address, and counts against the limit', async () => {
  const { email } = await portal.vet({ passwordHash });
  const guess = () => post({ username: email, password: 'Wrong@guess1' }, { next: '/cpd' });
  expect(await guess()).toMatchObject({
    location: '/login?next=%2Fcpd&problem=credentials',
    outcome: { username: email },
  });
  for (let tries = 0; tries < 10; tries++) await guess();
  expect((await guess()).location).toBe('/login?next=%2Fcpd&problem=too-many');
});

test.each([
  [{ 'sec-fetch-site': 'cross-site', cookie: 'vp_hint=visitor.1' }, false],
  [{ 'sec-fetch-site': 'same-site', cookie: 'vp_hint=visitor.1' }, false],
  [{}, false],
  [{ cookie: 'vp_hint=visitor.1' }, true],
])("with the headers %j, the form counts as the portal's own: %s", async (headers, isOwn) => {
  const { email } = await portal.vet({ passwordHash });
  const { location, outcome } = await post({ username: email, password }, { headers });
  expect([location, Boolean(outcome)]).toEqual([isOwn ? '/' : '/login?problem=resend', isOwn]);
});
