import { sql } from 'drizzle-orm';
import { executeOnServer } from '@vetportal/test-support/portal/databases';
import { createTestSite, testServers } from '@vetportal/test-support/portal/sites';
import { startPgBouncer } from '@vetportal/test-support/services/pgbouncer';
import { startTlsPostgres } from '@vetportal/test-support/services/tls-postgres';
import { createJobs, defineJob } from '../jobs/jobs';
import { createLog } from '../log';
import { describeOutage } from '../outage';
import { connectDatabase } from '../platform';
import { readSettings } from '../settings';

const describeOnPostgres = testServers.postgres ? describe : describe.skip;
const log = createLog('silent');
const connect = (DATABASE_URL, statementTimeout) =>
  connectDatabase(readSettings({ DATABASE_URL }), log, 'test', statementTimeout);

/** Uses each kind of connection: to migrate, to ping, for a transaction and for pg-boss. */
async function expectDatabaseToWork(url) {
  const database = await connect(url);
  await database.migrate();
  await database.ping();
  const [jobs, job, handled] = [createJobs(database, log), defineJob('greet'), []];
  jobs.work(job, async (data) => void handled.push(data));
  await jobs.start({ working: false });
  await database.db.transaction((tx) => jobs.add(tx, job, { id: 1 }));
  await jobs.drain();
  await jobs.stop();
  await database.close();
  expect(handled).toEqual([{ id: 1 }]);
}

describeOnPostgres('through PgBouncer in session mode', () => {
  let site, pgBouncer;
  beforeAll(async () => {
    site = await createTestSite({ postgres: testServers.postgres }, { blank: true });
    const url = site.environment.DATABASE_URL;
    await executeOnServer(url, `alter role current_user set timezone = 'Asia/Manila'`);
    pgBouncer = await startPgBouncer(url);
  });
  afterAll(async () => {
    await pgBouncer.stop();
    await site.remove();
  });

  test('migrations, locks and jobs work', () => expectDatabaseToWork(pgBouncer.url));

  test('sessions are in UTC, and keep their time limits', async () => {
    const database = await connect(pgBouncer.url, 500);
    const { rows } = await database.db.execute(sql`
      select current_setting('timezone') as zone, current_setting('statement_timeout') as statement,
        current_setting('idle_in_transaction_session_timeout') as idle`);
    const outcome = await database.db.execute(sql`select pg_sleep(600)`).catch(describeOutage);
    await database.close();
    expect(rows).toEqual([{ zone: 'UTC', statement: '500ms', idle: '10min' }]);
    expect(outcome).toMatch(/took too long/);
  });
});

describeOnPostgres('on a server that requires TLS, with a private authority', () => {
  const password = '12/a#b?c@d%e';
  let postgres;
  const toUrl = (query, { host = 'localhost', login = `portal:${password}` } = {}) =>
    `postgres://${login}@${host}:${new URL(postgres.url).port}/portal?${query}`;
  const verifyFull = () => `sslmode=verify-full&sslrootcert=${postgres.authority}`;

  beforeAll(async () => {
    postgres = await startTlsPostgres();
    const url = `${postgres.url}?sslmode=no-verify`;
    await executeOnServer(url, `create role portal login password '${password}'`);
    await executeOnServer(url, 'create database portal owner portal');
  });
  afterAll(() => postgres.stop());

  test('every connection works with sslrootcert, and a password pasted as it is', () =>
    expectDatabaseToWork(toUrl(verifyFull())));

  test("a certificate for another host is accepted only with libpq's verify-ca", async () => {
    const host = '127.0.0.1';
    await expect(connect(toUrl(verifyFull(), { host }))).rejects.toThrow(/does not match/);
    const query = `uselibpqcompat=true&sslmode=verify-ca&sslrootcert=${postgres.authority}`;
    await (await connect(toUrl(query, { host }))).close();
  });

  test.each([
    ['an unknown authority', () => toUrl('sslmode=verify-full'), /add .*sslrootcert=FILE/],
    ['a missing file', () => toUrl(`${verifyFull()}.gone`), /DATABASE_URL: ENOENT.*ca\.pem\.gone/],
    ['no TLS', () => toUrl(''), /no encryption/],
    ['a wrong password', () => toUrl(verifyFull(), { login: 'portal:12/a%41' }), /as %25/],
  ])('%s is named as the cause, without the password', async (_cause, getUrl, cause) => {
    const { message } = await connect(getUrl()).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).not.toMatch(/12(\/|%2F)a/);
  });
});
