import { callAudiences } from '@vetportal/contract/audience';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();

const formatOperation = (method, path) =>
  `${method} ${path
    .replace(/\?.*/, '')
    .replace(/\{\w+\}|:\w+/g, ':')
    .replace(/\/$/, '')}`;

test('each call that outside scripts rely on is served, to its fixed audience', async () => {
  const rows = (await fixture('audiences.tsv').text()).trim().split('\n').slice(1);
  const expectedAudiences = rows
    .map((row) => row.split('\t'))
    .map(([method, path, who]) => [formatOperation(method, path), who]);
  const servedAudiences = portal.calls.map(({ method, path, audience }) => [
    formatOperation(method, path),
    audience,
  ]);
  expect(Object.fromEntries(servedAudiences)).toMatchObject(Object.fromEntries(expectedAudiences));
});

test('a call under an /admin/ path is for admins only', () => {
  const unprotected = portal.calls.filter(
    ({ path, audience }) => path.includes('/admin/') && audience !== 'admin',
  );
  expect(unprotected.map(({ path }) => path)).toEqual([]);
});

test.each([
  ['a visitor', 'visitor', () => portal.visitor],
  ['someone with a made-up token', 'visitor', () => portal.withToken('made-up')],
  ['a vet without a profile', 'incomplete', () => portal.vet({ status: 'incomplete' })],
  ['a pending vet', 'awaiting', () => portal.vet({ status: 'pending' })],
  ['a rejected vet', 'awaiting', () => portal.vet({ status: 'rejected' })],
  ['an approved vet', 'vet', () => portal.vet()],
  ['an admin', 'admin', () => portal.admin()],
])('%s is allowed exactly the calls declared for them', async (_who, audience, createCaller) => {
  const [outcomes, expected] = [{}, {}];
  let { token } = await createCaller();
  for (const call of portal.calls) {
    const { method, path } = call;
    // With no body and an id that does not exist, an allowed call changes nothing.
    const response = await portal.app.inject({
      method,
      url: path.replace(/:\w+/g, '2000000000'),
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    const { statusCode } = response;
    const isBlocked =
      statusCode === 401 || statusCode >= 500 || response.body.includes('not allowed to do this');
    outcomes[`${method} ${path}`] = isBlocked ? statusCode : 'through';
    const deniedStatus = audience === 'visitor' ? 401 : 403;
    expected[`${method} ${path}`] = callAudiences[call.audience].includes(audience)
      ? 'through'
      : deniedStatus;
    if (/\/(revoke|logout)\/?$/.test(path)) ({ token } = await createCaller());
  }
  expect(outcomes).toEqual(expected);
});

test.each(['/healthz', '/api/openapi.json', '/api/docs', '/api/no-such-call/'])(
  '%s allows no inline script, no eval and no other host',
  async (url) => {
    const { headers } = await portal.app.inject(url);
    const policy = Object.fromEntries(
      headers['content-security-policy'].split(';').map((rule) => rule.trim().split(/ (.*)/)),
    );
    expect(policy).toMatchObject({
      'default-src': "'self'",
      'script-src': "'self'",
      'frame-ancestors': "'none'",
    });
    const hosts = new Set(headers['content-security-policy'].match(/https?:[^\s;]*|\*/g));
    hosts.delete(portal.platform.storage.direct?.origin);
    expect([...hosts]).toEqual([]);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    });
  },
);
