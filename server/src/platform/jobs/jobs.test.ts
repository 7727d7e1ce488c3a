import { setImmediate as yieldToEventLoop, setTimeout as pause } from 'node:timers/promises';
import { eventually } from '@vetportal/test-support/eventually';
import { createTestSite } from '@vetportal/test-support/portal/sites';
import { HOUR, SECOND } from '../clock';
import { createLog } from '../log';
import { openDatabase } from '../platform';
import { readSettings } from '../settings';
import { createJobs, defineJob } from './jobs';

test('a scheduled job runs once per period, however many processes queue it and however often', async () => {
  const [site, log] = [await createTestSite(), createLog('error')];
  const database = await openDatabase(readSettings(site.environment), log);
  let queueAttempts = 0;
  const executeSql = async (text, values) => {
    const result = await database.executeSql(text, values);
    if (/INSERT INTO pgboss.job/.test(text) && values?.includes('sweep')) queueAttempts += 1;
    return result;
  };
  let runs = 0;
  const processes = [1, 2].map(() => createJobs({ ...database, executeSql }, log, 50));
  for (const jobs of processes) {
    jobs.every(HOUR, 'sweep', async () => void (runs += 1));
    await jobs.start({ working: true });
  }

  while (queueAttempts < 6) await pause(50);
  await processes[0].drain();
  for (const jobs of processes) await jobs.stop();
  // Two, if the hour has turned meanwhile.
  const { rows } = await database.executeSql(
    "select distinct date_trunc('hour', created_on) from pgboss.job where state = 'completed'",
  );
  await database.close();
  await site.remove();

  expect(runs).toBeGreaterThan(0);
  expect(runs).toBe(rows.length);
});

test('a job that another process queues is run, and no other queue is asked for one', async () => {
  const [site, log] = [await createTestSite(), createLog('error')];
  const database = await openDatabase(readSettings(site.environment), log);
  const fetches = [];
  const executeSql = (text, values) => {
    if (text.includes('SKIP LOCKED')) fetches.push(values[0]);
    return database.executeSql(text, values);
  };
  const [busy, idle] = ['busy', 'idle'].map((name) => defineJob(name));
  const [worker, other] = [1, 2].map(() => createJobs({ ...database, executeSql }, log));
  const done = [];
  for (const job of [busy, idle]) worker.work(job, async ({ round }) => void done.push(round));
  await worker.start({ working: true });
  await other.start({ working: false });

  for (const round of [1, 2]) {
    await other.add(database.db, busy, { round }, { delay: SECOND });
    await eventually(() => expect(done).toContain(round));
  }
  for (const jobs of [worker, other]) await jobs.stop();
  await database.close();
  await site.remove();

  expect(done).toEqual([1, 2]);
  // Once, at the start.
  expect(fetches.filter((queue) => queue === 'idle')).toHaveLength(1);
});

test('a period that the queue cannot keep is refused when the job is declared', () => {
  const jobs = createJobs({}, createLog('error'));
  const schedule = (period) => () => jobs.every(period, 'sweep', () => Promise.resolve());
  expect(schedule(12 * HOUR)).not.toThrow();
  expect(schedule(12 * HOUR + 1)).toThrow('sweep has a period of more than 12 hours');
});

test('jobs that fall due together each start in their own turn of the event loop', async () => {
  const [site, log] = [await createTestSite(), createLog('error')];
  const database = await openDatabase(readSettings(site.environment), log);
  const kinds = ['first', 'second', 'third'].map((name) => defineJob(name));
  const jobs = createJobs(database, log);
  let turn = 0;
  const startTurns = [];
  for (const job of kinds) jobs.work(job, async () => void startTurns.push(turn));
  await jobs.start({ working: false });
  for (const job of kinds) await jobs.add(database.db, job, {});
  await jobs.stop();

  const starting = jobs.start({ working: true });
  for (; startTurns.length < kinds.length; turn += 1) await yieldToEventLoop();
  await starting;
  await jobs.stop();
  await database.close();
  await site.remove();

  expect(new Set(startTurns).size).toBe(kinds.length);
});
