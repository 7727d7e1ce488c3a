import { listAuditEntries } from '@vetportal/contract/audit';
import * as authenticator from '@vetportal/contract/authenticator';
import * as calls from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { refreshLogin } from '@vetportal/contract/login-state';
import { addAdmin, listAdmins } from '@vetportal/contract/management';
import { startIdentityProvider } from '@vetportal/test-support/services/identity-provider.js';
import { createUniqueEmail, password } from '@vetportal/test-support/seeds/sign-up';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { authenticatorPolicy } from '../authenticator/tables';
import { hashPassword } from '../passwords/hashes';
import { createClientAuth } from './oidc-provider';

const publicUrl = 'http://portal.test';
let provider;
beforeAll(async () => {
  provider = await startIdentityProvider(publicUrl);
});
afterAll(() => provider.close());

const portal = setUpPortal({
  environment: () => ({ PUBLIC_URL: publicUrl, ...provider.settings }),
});

/** Stores cookies and follows redirects. Calls the provider by HTTP and the portal by `inject`. */
function createBrowser() {
  const cookies = new Map();
  const visited = [];

  async function get(url) {
    const cookie = [...cookies.values()].join('; ');
    visited.push(url.href);
    let response;
    if (url.origin === provider.settings.OIDC_ISSUER) {
      const { headers } = await fetch(url, { redirect: 'manual', headers: { cookie } });
      response = {
        headers: { location: headers.get('location'), 'set-cookie': headers.getSetCookie() },
      };
    } else {
      response = await portal.app.inject({
        url: url.pathname + url.search,
        headers: { cookie, host: url.host },
      });
    }
    for (const line of [response.headers['set-cookie'] ?? []].flat())
      cookies.set(line.split('=')[0], line.split(';')[0]);
    return response;
  }

  /** Follows redirects until a portal page, or until `until` matches. Returns the last URL. */
  async function follow(
    start,
    until = (url) => url.origin === publicUrl && !url.pathname.startsWith('/api/'),
  ) {
    let url = new URL(start, publicUrl);
    while (!until(url)) url = new URL((await get(url)).headers.location, url);
    return url.href.replace(publicUrl, '');
  }

  return { cookies, visited, follow, get: (path) => get(new URL(path, publicUrl)) };
}

const loginPage = calls.openAdminLogin.path;
const isCallbackUrl = (url) => url.pathname === calls.returnFromProvider.path;

async function signOnAsAdmin() {
  const { email } = await portal.admin();
  provider.signOnAs(email.toUpperCase());
  const browser = createBrowser();
  return { ...browser, email, landing: await browser.follow(loginPage) };
}

test('an admin lands on /admin, using PKCE, state and nonce, and no URL has the token', async () => {
  const { email, landing, visited, get } = await signOnAsAdmin();
  const [info] = (await get(calls.readUserInfo.path)).json();

  expect(landing).toBe('/admin');
  expect(info).toMatchObject({ email, user_type: 'Admin' });
  expect(await portal.withToken(info.token).call(refreshLogin)).toMatchObject({ email });
  const audit = await portal
    .withToken(info.token)
    .call(listAuditEntries, { body: { actor: [email] } });
  expect(audit.results).toMatchObject([
    { action: 'Logged in', subject: 'From 127.0.0.1, by single sign-on' },
  ]);
  expect(visited.join()).not.toContain(info.token);
  expect(Object.fromEntries(new URL(visited[1]).searchParams)).toMatchObject({
    response_type: 'code',
    code_challenge_method: 'S256',
    state: expect.any(String),
    nonce: expect.any(String),
  });
});

test('the cookie is HttpOnly, works once, and is not a login token', async () => {
  provider.signOnAs((await portal.admin()).email);
  const browser = createBrowser();
  const { cookies } = await browser.get(await browser.follow(loginPage, isCallbackUrl));
  const { value, httpOnly } = cookies.find(({ name }) => name === 'vp_ticket');
  const redeem = () =>
    portal.app.inject({ url: calls.readUserInfo.path, cookies: { vp_ticket: value } });

  expect(httpOnly).toBe(true);
  expect((await portal.withToken(value).send(refreshLogin)).statusCode).toBe(401);
  const responses = await Promise.all([redeem(), redeem()]);
  expect(responses.map(({ statusCode }) => statusCode).sort()).toEqual([200, 401]);
});

test('the cookie lasts two minutes', async () => {
  const { get } = await signOnAsAdmin();
  portal.platform.clock.set(dayjs.utc().add(2, 'minute').toDate());
  expect((await get(calls.readUserInfo.path)).statusCode).toBe(401);
});

test.each([
  ['a stranger', async () => [createUniqueEmail()]],
  ['a vet', async () => [(await portal.vet()).email]],
  [
    "an admin's unverified address",
    async () => [(await portal.admin()).email, { email_verified: false }],
  ],
  ["an admin's address with no verified claim", async () => [(await portal.admin()).email, {}]],
  [
    "an admin's address whose flag is the text false",
    async () => [(await portal.admin()).email, { email_verified: 'false', xms_edov: true }],
  ],
  [
    "a look-alike of an admin's address",
    async () => [(await portal.admin({ email: 'kay@example.org' })).email.replace('k', '\u212a')],
  ],
])('%s cannot log in', async (_who, person) => {
  provider.signOnAs(...(await person()));
  const browser = createBrowser();
  expect(await browser.follow(loginPage)).toBe('/login?problem=not-admin');
  expect((await browser.get(calls.readUserInfo.path)).statusCode).toBe(401);
});

test.each([
  { email_verified: 'true' },
  { xms_edov: true },
  { xms_edov: '1' },
  { xms_edov: 1 },
  { xms_edov: 'True' },
])('%j counts as verified', async (claims) => {
  provider.signOnAs((await portal.admin()).email, claims);
  expect(await createBrowser().follow(loginPage)).toBe('/admin');
});

test('an xms_edov that is anything but true or 1 does not count as verified', async () => {
  const { email } = await portal.admin();
  for (const flag of ['0', 0, 'false', false, '', '10', ['1']]) {
    provider.signOnAs(email, { xms_edov: flag });
    expect(await createBrowser().follow(loginPage)).toBe('/login?problem=not-admin');
  }
});

test.each([
  [undefined, 'header'],
  [['client_secret_post', 'client_secret_basic'], 'header'],
  [['client_secret_post'], 'body'],
])('for a provider that supports %j, the secret goes in the %s', async (methods, place) => {
  const [body, headers] = [new URLSearchParams(), new Headers()];
  const server = { token_endpoint_auth_methods_supported: methods };
  await createClientAuth('s_1:+')(server, { client_id: 'a-1.apps' }, body, headers);
  expect([headers.get('authorization'), body.get('client_secret')]).toEqual(
    place === 'header' ? [`Basic ${btoa('a-1.apps:s_1%3A%2B')}`, null] : [null, 's_1:+'],
  );
});

test("the provider's callback works only in the browser that began the sign-on", async () => {
  provider.signOnAs((await portal.admin()).email);
  const callback = await createBrowser().follow(loginPage, isCallbackUrl);
  const otherBrowser = createBrowser();
  await otherBrowser.get(loginPage);
  for (const other of [createBrowser(), otherBrowser])
    expect(await other.follow(callback)).toBe('/login?problem=failed');
});

test("sign-on begun on the portal's other host redirects to the PUBLIC_URL host", async () => {
  const { headers } = await createBrowser().get(`http://portal.ph.test${loginPage}`);
  expect(headers.location).toBe(`${publicUrl}${loginPage}?moved=1`);
});

test('an admin can neither use nor recover a password, while a vet can', async () => {
  const passwordHash = await hashPassword(password);
  const [admin, vet] = [await portal.admin({ passwordHash }), await portal.vet({ passwordHash })];
  for (const [{ email }, status, emailCount] of [
    [admin, 401, 0],
    [vet, 200, 1],
  ]) {
    expect(
      (await portal.visitor.send(calls.logIn, { body: { username: email, password } })).statusCode,
    ).toBe(status);
    await portal.visitor.call(calls.beginRecovery, { body: { email } });
    expect(await portal.mailTo(email)).toHaveLength(emailCount);
  }
});

test('an authenticator app is neither offered nor required', async () => {
  await portal.platform.db.insert(authenticatorPolicy).values({ id: 1, isRequired: true });
  const admin = await portal.admin();
  expect(await admin.call(refreshLogin)).toMatchObject({ single_sign_on: true });
  expect(await admin.call(authenticator.readAuthenticatorPolicy)).toMatchObject({
    required: false,
  });
  await expect(admin.call(authenticator.beginAuthenticatorSetup)).rejects.toThrow('single sign-on');
});

test('an invited admin is sent to single sign-on, and is pending until they log in', async () => {
  const email = createUniqueEmail();
  const master = await portal.admin();
  const fetchInvitation = async () =>
    (await master.call(listAdmins, { body: { search: [email] } })).results[0].invitation;
  await master.call(addAdmin, { body: { email } });
  expect(await fetchInvitation()).toBe('pending');
  expect((await portal.mailTo(email))[0].text).toContain(publicUrl + loginPage);
  provider.signOnAs(email);
  const browser = createBrowser();
  expect(await browser.follow(loginPage)).toBe('/admin');
  await browser.get(calls.readUserInfo.path);
  expect(await fetchInvitation()).toBe('accepted');
});

test("logout redirects to the provider's logout, which accepts it", async () => {
  const url = new URL((await portal.visitor.send(calls.leaveAsAdmin)).headers.location);
  expect(url.origin).toBe(provider.settings.OIDC_ISSUER);
  expect(url.searchParams.get('post_logout_redirect_uri')).toBe(`${publicUrl}/login`);
  expect((await fetch(url, { redirect: 'manual' })).status).toBe(200);
});

test("Amazon Cognito's logout returns to the login page", async () => {
  provider.setCognitoLogout(true);
  const browser = createBrowser();
  expect(await browser.follow(calls.leaveAsAdmin.path)).toBe('/login');
  expect(browser.visited[1]).toContain(provider.settings.OIDC_ISSUER);
  provider.setCognitoLogout(false);
});
