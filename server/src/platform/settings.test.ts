import fc from 'fast-check';
import { readSettings } from './settings';

test('nothing needs to be set', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 4000,
    publicUrl: 'http://127.0.0.1:4000',
    dataDir: expect.stringMatching(/data$/),
    databaseUrl: undefined,
    embeddedFsync: true,
    trustProxy: [],
  });
});

test('the public address follows the host and port, unless it is set', () => {
  expect(readSettings({ HOST: '::1', PORT: '80' }).publicUrl).toBe('http://[::1]');
  expect(readSettings({ PUBLIC_URL: 'https://Learn.example.org/' })).toMatchObject({
    publicUrl: 'https://learn.example.org',
    mailFrom: 'Vet Portal <no-reply@learn.example.org>',
  });
});

test.each([
  ['PORT', '0x10'],
  ['PORT', '65536'],
  ['HOST', 'my host'],
  ['PUBLIC_URL', 'learn.example'],
  ['PUBLIC_URL', 'https://example.org/portal'],
  ['DATABASE_URL', 'mysql://root:hunter2@db/portal'],
  ['SMTP_URL', 'mail.example.org:25'],
  ['SMTP_URL', 'smtp://user:a/b@mail.example.org:port'],
  ['S3_BUCKET', 's3://portal/files'],
  ['MAIL_FROM', 'nobody'],
  ['BULK_MAIL_PER_DAY', '2,000'],
  ['BULK_MAIL_PER_DAY', '-5'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '127.0.0.1/33'],
  ['LOG_LEVEL', 'loud'],
  ['MAX_VIDEO_MB', '2GB'],
  ['MAX_VIDEO_MB', '5121'],
])('%s=%s is named, and not quoted', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

describe.each([
  ['SMTP_URL', 'smtpUrl', 'smtps', ':465?name=example.org'],
  ['DATABASE_URL', 'databaseUrl', 'postgres', '/portal?sslrootcert=/etc/ca@2.pem'],
])('the password in %s', (name, key, scheme, rest) => {
  function expectPassword(typed, password) {
    const address = `host.example.org${rest}`;
    const url = new URL(
      readSettings({ [name]: `${scheme}://me@example.org:${typed}@${address}` })[key],
    );
    expect([url.username, url.password].map(decodeURIComponent)).toEqual([
      'me@example.org',
      password,
    ]);
    expect(url.host + url.pathname + url.search).toBe(address);
  }

  test.each(['a/b', '123/b', 'a#b', '12?a=b', 'p@ss/word', '100%', '%zz', 'a:b c', 'a/%41', '%ff'])(
    'may be pasted as %s',
    (password) => expectPassword(password, password),
  );

  test('may be percent-encoded', () => {
    const property = fc.property(fc.string({ minLength: 1 }), (password) =>
      expectPassword(encodeURIComponent(password), password),
    );
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  'postgres://db.example.org:5432/portal?user=me@server&password=a@b',
  'postgres://me@%2Fvar%2Frun%2Fpostgresql/portal',
  'postgres://me:secret@[::1]:5432/portal',
])('%s is left as it is', (url) => {
  expect(readSettings({ DATABASE_URL: url }).databaseUrl).toBe(url);
});

test('single sign-on needs all three of its settings', () => {
  expect(() =>
    readSettings({ OIDC_ISSUER: 'https://id.example.org', OIDC_CLIENT_ID: 'portal' }),
  ).toThrow(/^OIDC_CLIENT_SECRET/);
});

test('half a pair of AWS keys is rejected, instead of falling back to other credentials', () => {
  expect(() => readSettings({ S3_BUCKET: 'portal', AWS_ACCESS_KEY_ID: 'key' })).toThrow(
    'AWS_SECRET_ACCESS_KEY must be set along with AWS_ACCESS_KEY_ID.',
  );
});
