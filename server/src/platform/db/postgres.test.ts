import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { sql } from 'drizzle-orm';
import { createTestSite, testServers } from '../../testing/sites';
import { createLog } from '../log';
import { describeOutage } from '../outage';
import { openPostgres } from './postgres';

const onPostgres = testServers.postgres ? test : test.skip;

const endOthers = `
  const client = new (require('pg').Client)(process.argv[1]);
  const others = 'from pg_stat_activity where usename = user and pid <> pg_backend_pid()';
  client.connect().then(() => client.query('select pg_terminate_backend(pid, 5000) ' + others)).then(() => client.end());`;

onPostgres('transactions that begin on dead connections give them back', async () => {
  const site = await createTestSite({ postgres: testServers.postgres });
  const url = site.environment.DATABASE_URL;
  const { db, close } = await openPostgres(url, createLog('silent'), 'test');
  const fillPool = () =>
    Promise.allSettled(
      Array.from({ length: 10 }, () => db.transaction((tx) => tx.execute(sql`select`))),
    );
  const outcomes = async () => new Set((await fillPool()).map(({ status }) => status));

  await fillPool();
  // This blocks the process, so the pool does not hear of it before it lends the connections out.
  execFileSync(process.execPath, ['-e', endOthers, url]);
  expect(await outcomes()).toEqual(new Set(['rejected']));
  expect(await outcomes()).toEqual(new Set(['fulfilled']));
  await close();
  await site.remove();
});

test('a host that never answers is an outage, found by the connection and not by the pool', async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const url = `postgres://nobody@127.0.0.1:${silent.address().port}/none`;
  const error = await openPostgres(url, createLog('silent'), 'test').catch((failure) => failure);
  silent.close();

  expect(error.message).toBe('Cannot reach the database at DATABASE_URL: timeout expired');
  expect(describeOutage(error.cause)).toMatch(/cannot reach a service/);
});
