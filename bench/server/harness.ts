// Runs the built portal on a seeded database, for the server benchmarks.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { freePort } from '@vetportal/test-support/ports.js';
import { root } from '@vetportal/test-support/run';
import { startPostgres } from '@vetportal/test-support/services/postgres';
import type { Database } from '@vetportal/server/src/platform/db/database';
import { createLog } from '@vetportal/server/src/platform/log';
import { openDatabase } from '@vetportal/server/src/platform/platform';
import { readSettings } from '@vetportal/server/src/platform/settings';
import { buildSeedSql, type SeedSize } from '@vetportal/test-support/seeds/seed-sql';
import type { Figure } from '../figure';

type Environment = Record<string, string>;

/** The environment of the manual's systemd unit, so that a process runs as in production. */
const systemdEnvironment: Environment = Object.fromEntries(
  readFileSync(join(root, 'docs/examples/vetportal@.service'), 'utf8')
    .split('\n')
    .flatMap((line) => /^Environment=(.*)/.exec(line)?.[1]?.split(' ') ?? [])
    .map((setting) => setting.split(/=(.*)/, 2) as [string, string]),
);

export interface Server {
  port: number;
  pid: number;
  /** Sends SIGTERM, and waits until it has exited. */
  stop(): Promise<unknown>;
}

/** Starts databases and servers for one benchmark, and stops them all afterwards. */
export interface Harness {
  /** Returns the portal settings that use a new database, which has no tables. */
  createSite(database?: 'postgres' | 'embedded'): Promise<Environment>;
  /** Seeds a new database of this size, and returns the portal settings that use it. */
  seed(size: SeedSize, database?: 'postgres' | 'embedded'): Promise<Environment>;
  connect(environment: Environment): Promise<pg.Client>;
  /** Runs `vetportal serve`, or another script, and waits until it responds. */
  serve(environment: Environment, command?: string[]): Promise<Server>;
}

export async function* withHarness(
  benchmark: (harness: Harness) => AsyncGenerator<Figure>,
): AsyncGenerator<Figure> {
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-bench-'));
  const cleanups: (() => Promise<unknown>)[] = [() => rm(folder, { recursive: true })];
  let postgres: { url: string; client: pg.Client } | undefined;

  async function connect(url: string | undefined): Promise<pg.Client> {
    const client = new pg.Client(url);
    await client.connect();
    cleanups.push(() => client.end());
    return client;
  }

  async function createDatabase(name: string): Promise<string> {
    if (!postgres) {
      const started = await startPostgres(['shared_buffers=512MB', 'max_wal_size=4GB']);
      cleanups.push(() => started.stop());
      postgres = { url: started.url, client: await connect(started.url) };
    }
    await postgres.client.query(`create database "${name}"`);
    return new URL(`/${name}`, postgres.url).href;
  }

  const harness: Harness = {
    async createSite(database = 'postgres') {
      const name = randomUUID();
      const url = database === 'postgres' ? await createDatabase(name) : '';
      return { DATA_DIR: join(folder, name), DATABASE_URL: url };
    },
    async seed(size, database) {
      const environment = await harness.createSite(database);
      await seedAndAnalyze(environment, size);
      return environment;
    },
    connect: (environment) => connect(environment.DATABASE_URL),
    async serve(environment, command = [join(root, 'server/dist/cli.js'), 'serve']) {
      const port = await freePort();
      const env = { ...systemdEnvironment, ...environment, PORT: String(port) };
      const child = spawn(process.execPath, command, { env, stdio: ['ignore', 'ignore', 2] });
      const exited = once(child, 'exit');
      const stop = () => (child.kill(), exited);
      cleanups.push(stop);
      const deadline = Date.now() + 300_000;
      while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => null))) {
        if (child.exitCode !== null || Date.now() > deadline) {
          throw new Error(`${command.join(' ')} did not start.`);
        }
        await pause(100);
      }
      return { port, pid: child.pid ?? 0, stop };
    },
  };

  async function cleanUpAll(): Promise<void> {
    for (let cleanup = cleanups.pop(); cleanup; cleanup = cleanups.pop()) await cleanup();
  }
  // PostgreSQL is not a child of this process, and would outlive it.
  const interrupt = () => void cleanUpAll().finally(() => process.exit(1));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    yield* benchmark(harness);
  } finally {
    await cleanUpAll();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}

/** Opens and migrates the database, runs `work`, and closes it. */
export async function withDatabase<T>(
  environment: Environment,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(readSettings(environment), createLog('error'));
  return work(database).finally(() => database.close());
}

function seedAndAnalyze(environment: Environment, size: SeedSize): Promise<void> {
  return withDatabase(environment, async ({ db, executeSql }) => {
    await executeSql(buildSeedSql(size));
    // PostgreSQL would otherwise do these by itself, in the middle of a measurement.
    await db.execute('vacuum analyze');
    await db.execute('checkpoint');
  });
}
