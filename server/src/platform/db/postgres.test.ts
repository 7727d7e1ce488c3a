import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { eventually } from '@vetportal/test-support/eventually';
import { openPortal } from '../../portal';
import { createTestSite, testServers } from '@vetportal/test-support/portal/sites';
import { createLog } from '../log';
import { describeOutage } from '../outage';
import { readSettings } from '../settings';
import { withTimeLimit } from '../time-limit';
import { openPostgres } from './postgres';

const onPostgres = testServers.postgres ? test : test.skip;

const terminateOthersScript = `
  const client = new (require('pg').Client)(process.argv[1]);
  const others = 'from pg_stat_activity where usename = user and pid <> pg_backend_pid()';
  client.connect().then(() => client.query('select pg_terminate_backend(pid, 5000) ' + others)).then(() => client.end());`;

onPostgres('transactions that begin on dead connections release them', async () => {
  const site = await createTestSite({ postgres: testServers.postgres }, { blank: true });
  const url = site.environment.DATABASE_URL;
  const { db, close } = await openPostgres(url, createLog('silent'), 'test');
  const fillPool = () =>
    Promise.allSettled(
      Array.from({ length: 10 }, () => db.transaction((tx) => tx.execute(sql`select`))),
    );
  const outcomes = async () => new Set((await fillPool()).map(({ status }) => status));

  await fillPool();
  // This blocks the process, so the pool hands out the connections before it sees them close.
  execFileSync(process.execPath, ['-e', terminateOthersScript, url]);
  expect(await outcomes()).toEqual(new Set(['rejected']));
  expect(await outcomes()).toEqual(new Set(['fulfilled']));
  await close();
  await site.remove();
});

onPostgres('a query from a job that outlasts shutdown is an outage, not a crash', async () => {
  const { executeSql, close } = await openPostgres(
    testServers.postgres,
    createLog('silent'),
    'test',
  );
  await close();
  expect(await executeSql('select').catch(describeOutage)).toMatch(/cannot reach a service/);
});

test('an unresponsive host is an outage, found by the connect timeout and not the pool timeout', async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const url = `postgres://nobody@127.0.0.1:${silent.address().port}/none`;
  const error = await openPostgres(url, createLog('silent'), 'test').catch((failure) => failure);
  silent.close();

  expect(error.message).toBe('Cannot reach the database at DATABASE_URL: timeout expired');
  expect(describeOutage(error.cause)).toMatch(/cannot reach a service/);
});

onPostgres('a statement times out, but the wait in `withAdvisoryLock` does not', async () => {
  const site = await createTestSite({ postgres: testServers.postgres }, { blank: true });
  const database = await openPostgres(
    site.environment.DATABASE_URL,
    createLog('silent'),
    'test',
    500,
  );
  const sleep = () => database.db.execute(sql`select pg_sleep(600)`).catch(describeOutage);
  const outcomes = await Promise.all([1, 2, 3].map(() => database.withAdvisoryLock('test', sleep)));
  expect(outcomes).toEqual(Array(3).fill(expect.stringContaining('took too long')));
  await database.migrate();
  await database.close();
  await site.remove();
});

onPostgres(
  'a connection that is idle between two statements is not treated as frozen',
  async () => {
    const site = await createTestSite({ postgres: testServers.postgres }, { blank: true });
    const url = site.environment.DATABASE_URL;
    const { db, close } = await openPostgres(url, createLog('silent'), 'test', 1000);
    const { rows } = await db.transaction(async (tx) => {
      await pause(1500);
      return tx.execute(sql`select 1 as one`);
    });
    await close();
    await site.remove();

    expect(rows).toEqual([{ one: 1 }]);
  },
);

onPostgres('a transaction that times out loses its connection immediately', async () => {
  const site = await createTestSite({ postgres: testServers.postgres }, { blank: true });
  const url = site.environment.DATABASE_URL;
  const { db, close } = await openPostgres(url, createLog('silent'), 'test');
  let sleeping;
  const timedOut = db.transaction((tx) => {
    sleeping = tx.execute(sql`select pg_sleep(5)`).catch(describeOutage);
    return withTimeLimit('The request', 100, sleeping);
  });
  await expect(timedOut).rejects.toThrow();
  expect(await sleeping).toMatch(/took too long/);
  await close();
  await site.remove();
});

/** Forwards traffic to `url`, except on connections that were open, or are opened, while frozen. */
async function startFreezingProxy(url) {
  const { hostname, port } = new URL(url);
  const sockets = [];
  let isFrozen = false;
  const server = createServer((client) => {
    const both = isFrozen ? [client] : [client, connect(port, hostname)];
    for (const socket of both) sockets.push(socket.on('error', () => {}));
    if (!isFrozen) client.pipe(both[1]).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: Object.assign(new URL(url), { hostname: '127.0.0.1', port: server.address().port }).href,
    freeze() {
      isFrozen = true;
      for (const socket of sockets) socket.unpipe();
    },
    thaw: () => (isFrozen = false),
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

onPostgres(
  'while the database is frozen all responses are 503, and its dead connections are dropped',
  async () => {
    const site = await createTestSite({ postgres: testServers.postgres }, { blank: true });
    const proxy = await startFreezingProxy(site.environment.DATABASE_URL);
    const METRICS_TOKEN = 'sixteen-characters';
    const settings = readSettings({ ...site.environment, DATABASE_URL: proxy.url, METRICS_TOKEN });
    const options = { runJobs: false, log: createLog('silent'), timeLimits: { statement: 3000 } };
    const { app, close } = await openPortal(settings, options);
    const get = (url) => app.inject({ url, headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    // Each looks up its token, so together they take every connection of the pool.
    const makeCalls = async (count) => {
      const responses = await Promise.all(
        Array.from({ length: count }, () => get('/api/cpd/record/')),
      );
      return [...new Set(responses.map(({ statusCode }) => statusCode))];
    };
    expect([(await get('/healthz')).statusCode, await makeCalls(30)]).toEqual([200, [401]]);

    proxy.freeze();
    const [calls, health, metrics] = await Promise.all([
      makeCalls(9),
      get('/healthz'),
      get('/metrics'),
    ]);
    expect([health.statusCode, calls]).toEqual([503, [503]]);
    expect(metrics.body).toContain('vetportal_database_up 0');

    proxy.thaw();
    await eventually(async () => expect((await get('/healthz')).statusCode).toBe(200), 30);
    expect(await makeCalls(30)).toEqual([401]);
    await close();
    proxy.close();
    await site.remove();
  },
);
