// Each job is put in its state by pg-boss's public calls, so these fail if it stores them otherwise.
import { setTimeout as pause } from 'node:timers/promises';
import { createTestSite } from '@vetportal/test-support/portal/sites';
import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import { createLog } from '../log';
import { openDatabase } from '../platform';
import { readSettings } from '../settings';
import {
  countDueJobs,
  createPollingFunctions,
  findAbandonedJobs,
  isJobRunning,
  listDueQueues,
  listUnfinishedJobs,
  markJobsAlive,
} from './pg-boss-tables';

let site, database, boss;
const ids = {};

beforeAll(async () => {
  site = await createTestSite();
  database = await openDatabase(readSettings(site.environment), createLog('error'));
  boss = new PgBoss({ db: { executeSql: database.executeSql }, supervise: false, schedule: false });
  await boss.start();
  for (const queue of ['work', 'idle']) await boss.createQueue(queue);
  await createPollingFunctions(database.db);

  const send = async (state, options = {}) => {
    // Jobs are ordered by when they were made, and PGlite's clock counts in milliseconds.
    await pause(2);
    ids[state] = await boss.send('work', { state }, { retryLimit: 0, ...options });
  };
  for (const state of ['completed', 'failed', 'running']) await send(state);
  await send('retried', { retryLimit: 1 });
  await boss.fetch('work', { batchSize: 4 });
  await boss.complete('work', ids.completed);
  await boss.fail('work', [ids.failed, ids.retried]);
  await send('waiting');
  await send('delayed', { startAfter: 3600 });
});

afterAll(async () => {
  await boss.stop();
  await database.close();
  await site.remove();
});

test('only a job that was fetched and has not ended is running', async () => {
  const running = [];
  for (const [state, id] of Object.entries(ids)) {
    const { rows } = await database.db.execute(
      sql`select where ${isJobRunning('work', sql`${id}`)}`,
    );
    if (rows.length > 0) running.push(state);
  }
  expect(running).toEqual(['running']);
});

test('a running job is abandoned without a heartbeat, and marking it alive restarts that time', async () => {
  const { db } = database;
  const loadStart = async () => (await boss.getJobById('work', ids.running)).startedOn.getTime();
  const started = await loadStart();
  await pause(20);
  expect(await findAbandonedJobs(db, 3600)).toEqual([]);
  expect(await findAbandonedJobs(db, 0.01)).toEqual([{ name: 'work', id: ids.running }]);

  await markJobsAlive(db, [ids.running]);
  expect(await loadStart()).toBeGreaterThan(started);
});

test('waiting and retried jobs are due, and delayed ones are not', async () => {
  expect(await countDueJobs(database.db)).toEqual(
    expect.arrayContaining([
      { queue: 'work', due: 2 },
      { queue: 'idle', due: 0 },
    ]),
  );
});

test('a queue is listed once its job is due, even if it is newer than the first listing', async () => {
  expect(await listDueQueues(database.db)).toEqual(['work']);
  await boss.createQueue('new');
  await boss.send('new', {}, { startAfter: 3600 });
  expect(await listDueQueues(database.db)).toEqual(['work']);
  await boss.send('new', {});
  expect((await listDueQueues(database.db)).sort()).toEqual(['new', 'work']);
});

test('unfinished jobs are listed oldest first, outside the excluded queues', async () => {
  expect(await listUnfinishedJobs(database.db, ['idle'])).toEqual(
    ['running', 'retried', 'waiting', 'delayed'].map((state) => ({
      name: 'work',
      data: { state },
    })),
  );
  expect(await listUnfinishedJobs(database.db, ['work'])).toEqual([]);
});
