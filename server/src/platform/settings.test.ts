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
  ['S3_BUCKET', 's3://portal/files'],
  ['MAIL_FROM', 'nobody'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '127.0.0.1/33'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is named, and not quoted', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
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
