import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import type { Log } from '../log';
import { TimeLimitError } from '../outage';
import { drizzleOptions, pingLimit, schemaLock, type Database, type Db } from './database';
import { migrate } from './migrations';
import { createPool, dropConnection, limitStatements } from './postgres-pools';
import { isLockClash } from './rows';

/**
 * Connects to PostgreSQL. `name` labels the connections in `pg_stat_activity`. `statementTimeout`,
 * in milliseconds, applies to everything but migrations and the wait in `withAdvisoryLock`.
 */
export async function openPostgres(
  url: string,
  log: Log,
  name: string,
  statementLimit?: number,
): Promise<Database> {
  const address = { connectionString: url, application_name: name };
  const pool = createPool(log, {
    ...address,
    ...(statementLimit && limitStatements(statementLimit)),
  });
  const unlimited = createPool(log, { ...address, maxUses: 1 });
  const pings = createPool(log, {
    ...address,
    ...limitStatements(pingLimit),
    max: 1,
    connectionTimeoutMillis: pingLimit,
  });
  await pool.query('select').catch((cause: unknown) => {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot reach the database at DATABASE_URL: ${message || code}`, { cause });
  });

  const alone: Database['alone'] = async (lock, work) => {
    const client = await unlimited.connect();
    try {
      await client.query('select pg_advisory_lock(hashtext($1))', [lock]);
      return await work();
    } finally {
      // Closing the connection releases the lock.
      client.release(true);
    }
  };

  return {
    db: createDb(pool),
    executeSql: (text, values) => pool.query(text, values),
    alone,
    migrate: () => alone(schemaLock, () => migrateBesideOthers(createDb(unlimited), log)),
    async ping() {
      await pings.query('select');
    },
    async close() {
      await Promise.all([pool.end(), unlimited.end(), pings.end()]);
    },
  };
}

function createDb(pool: pg.Pool): Db {
  const db: Db = drizzle(pool, drizzleOptions);
  // Drizzle keeps the connection if `begin` fails, so database restarts would use up the pool.
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    let dead = true;
    try {
      const single: Db = drizzle(client, drizzleOptions);
      return await single.transaction(async (tx) => {
        dead = false;
        try {
          return await work(tx);
        } catch (error) {
          // Timed-out work may still be running. After a rollback, its statements would commit.
          dead = error instanceof TimeLimitError;
          if (error instanceof TimeLimitError) dropConnection(client, error);
          throw error;
        }
      }, config);
    } finally {
      client.release(dead);
    }
  };
  return db;
}

/**
 * While a migration waits for a table lock, the queries of running portals queue behind it. So it
 * uses a short lock timeout, below PostgreSQL's deadlock timeout, and retries.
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
