import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Log } from '../log';
import { drizzleOptions, schemaLock, type Database, type Db } from './database';
import { migrate } from './migrations';
import { isLockClash } from './rows';

/** Gives up on a host that does not answer sooner than the pool, whose one limit would apply. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: 10_000 });
  }
}

/** Connects to PostgreSQL. `name` is what `pg_stat_activity` calls the connections. */
export async function openPostgres(url: string, log: Log, name: string): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: name,
    options: '-c TimeZone=UTC',
    Client: ImpatientClient,
    // The wait for a free connection, which in a rush should end in an answer.
    connectionTimeoutMillis: 60_000,
    // Otherwise a query to a machine that has vanished would wait for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  const lost = (err: Error) => {
    log.warn({ err }, 'A database connection was lost');
  };
  // Without a listener on both, a connection that drops would end the process.
  pool.on('error', lost);
  pool.on('connect', (client) => client.on('error', lost));
  await pool.query('select').catch((cause: unknown) => {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot reach the database at DATABASE_URL: ${message || code}`, { cause });
  });

  const db: Db = drizzle(pool, drizzleOptions);
  // Drizzle keeps the connection if `begin` fails, so database restarts would use up the pool.
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    let dead = true;
    try {
      const single: Db = drizzle(client, drizzleOptions);
      return await single.transaction((tx) => {
        dead = false;
        return work(tx);
      }, config);
    } finally {
      client.release(dead);
    }
  };

  const alone: Database['alone'] = async (lock, work) => {
    const client = await pool.connect();
    try {
      await client.query('select pg_advisory_lock(hashtext($1))', [lock]);
      return await work();
    } finally {
      // Closing the connection is what lets go of the lock.
      client.release(true);
    }
  };

  return {
    db,
    executeSql: (text, values) => pool.query(text, values),
    alone,
    migrate: () => alone(schemaLock, () => migrateBesideOthers(db, log)),
    close: () => pool.end(),
  };
}

/**
 * While a migration waits for a table, every query of the processes that still serve waits behind
 * it. So it soon gives way, sooner than PostgreSQL would look for a deadlock, and tries again.
 */
async function migrateBesideOthers(db: Db, log: Log): Promise<void> {
  for (;;) {
    try {
      return await db.transaction(async (tx) => {
        await tx.execute(sql`set local lock_timeout = '500ms'`);
        await migrate(tx);
      });
    } catch (error) {
      if (!isLockClash(error)) throw error;
      log.warn('The migration waits for a long transaction to end, such as a backup');
      await pause(2000);
    }
  }
}
