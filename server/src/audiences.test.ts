import { callers } from '@vetportal/contract/audience';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();

const nameOf = (method, path) =>
  `${method} ${path
    .replace(/\?.*/, '')
    .replace(/\{\w+\}|:\w+/g, ':')
    .replace(/\/$/, '')}`;

test('each call that outside scripts rely on is served, to its fixed audience', async () => {
  const rows = (await fixture('audiences.tsv').text()).trim().split('\n').slice(1);
  const fixed = rows
    .map((row) => row.split('\t'))
    .map(([method, path, who]) => [nameOf(method, path), who]);
  const served = portal.calls.map(({ method, path, audience }) => [nameOf(method, path), audience]);
  expect(Object.fromEntries(served)).toMatchObject(Object.fromEntries(fixed));
});

test('a call under an /admin/ path is for admins only', () => {
  const open = portal.calls.filter(
    ({ path, audience }) => path.includes('/admin/') && audience !== 'admin',
  );
  expect(open.map(({ path }) => path)).toEqual([]);
});

test.each([
  ['a visitor', 'visitor', () => portal.visitor],
  ['someone with a made-up token', 'visitor', () => portal.withToken('made-up')],
  ['a vet without a profile', 'incomplete', () => portal.vet({ standing: 'incomplete' })],
  ['a pending vet', 'awaiting', () => portal.vet({ standing: 'pending' })],
  ['a rejected vet', 'awaiting', () => portal.vet({ standing: 'rejected' })],
  ['an approved vet', 'vet', () => portal.vet()],
  ['an admin', 'admin', () => portal.admin()],
])('%s is allowed exactly the calls declared for them', async (_who, audience, arrive) => {
  const [outcomes, expected] = [{}, {}];
  let { token } = await arrive();
  for (const call of portal.calls) {
    const { method, path } = call;
    // With no body and an id that does not exist, an allowed call changes nothing.
    const answer = await portal.app.inject({
      method,
      url: path.replace(/:\w+/g, '2000000000'),
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    const { statusCode } = answer;
    const stopped =
      statusCode === 401 || statusCode >= 500 || answer.body.includes('not allowed to do this');
    outcomes[`${method} ${path}`] = stopped ? statusCode : 'through';
    const refusal = audience === 'visitor' ? 401 : 403;
    expected[`${method} ${path}`] = callers[call.audience].includes(audience) ? 'through' : refusal;
    if (/\/(revoke|logout)\/?$/.test(path)) ({ token } = await arrive());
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
