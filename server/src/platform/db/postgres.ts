import { setTimeout as pause } from 'node:timers/promises';
import { drizzle } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import type { Log } from '../log';
import { TimeLimitError } from '../outage';
import { drizzleOptions, pingTimeout, schemaLock, type Database, type Db } from './database';
import { runDeferredSteps } from './deferred-steps';
import { migrateWhileServing, retryOnLockConflict } from './live-migrations';
import { createPool, dropConnection } from './postgres-pools';

/**
 * Connects to PostgreSQL. `name` labels the connections in `pg_stat_activity`. `statementTimeout`,
 * in milliseconds, applies to everything but migrations and the wait in `withAdvisoryLock`.
 */
export async function openPostgres(
  url: string,
  log: Log,
  name: string,
  statementTimeout?: number,
): Promise<Database> {
  const connection = { connectionString: url, application_name: name };
  const pool = createPool(log, connection, statementTimeout);
  const noTimeoutPool = createPool(log, { ...connection, maxUses: 1 });
  const pingPool = createPool(
    log,
    { ...connection, max: 1, connectionTimeoutMillis: pingTimeout },
    pingTimeout,
  );
  try {
    await pool.query('select');
  } catch (cause) {
    throw new Error(`Cannot reach the database at DATABASE_URL: ${describeConnectError(cause)}`, {
      cause,
    });
  }

  const withAdvisoryLock: Database['withAdvisoryLock'] = async (lock, work) => {
    const client = await noTimeoutPool.connect();
    try {
      await client.query('select pg_advisory_lock(hashtext($1))', [lock]);
      return await work();
    } finally {
      // Closing the connection releases the lock.
      client.release(true);
    }
  };

  // An index build waits for every statement that is running, so none may be waiting for its lock.
  // That is why this polls, and does not hold the schema lock, which a starting process waits for.
  async function finishUpgrade(): Promise<void> {
    const client = await noTimeoutPool.connect();
    try {
      const tryLockSql = `select where pg_try_advisory_lock(hashtext('vetportal deferred steps'))`;
      while ((await client.query(tryLockSql)).rowCount === 0) await pause(100);
      await retryOnLockConflict(log, () => runDeferredSteps(drizzle(client, drizzleOptions), log));
    } finally {
      client.release(true);
    }
  }

  return {
    db: createDb(pool),
    executeSql: (text, values) => pool.query(text, values),
    withAdvisoryLock,
    async migrate() {
      await withAdvisoryLock(schemaLock, () => migrateWhileServing(createDb(noTimeoutPool), log));
      await finishUpgrade();
    },
    async ping() {
      await pingPool.query('select');
    },
    async close() {
      await Promise.all([pool.end(), noTimeoutPool.end(), pingPool.end()]);
    },
  };
}

/** Node's codes for a certificate whose authority it does not know. */
const unknownAuthorityCodes = /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

function describeConnectError(error: unknown): string {
  const { message, code = '' } = error as NodeJS.ErrnoException;
  if (unknownAuthorityCodes.test(code)) {
    return `${message}. Name its authority's certificate: add sslmode=verify-full&sslrootcert=FILE to the query string.`;
  }
  if (code === '28P01') return `${message}. If the password has a %, write that as %25.`;
  return message || code;
}

function createDb(pool: pg.Pool): Db {
  const db: Db = drizzle(pool, drizzleOptions);
  // Drizzle keeps the connection if `begin` fails, so database restarts would use up the pool.
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    let isDead = true;
    try {
      const clientDb: Db = drizzle(client, drizzleOptions);
      return await clientDb.transaction(async (tx) => {
        isDead = false;
        try {
          return await work(tx);
        } catch (error) {
          // Timed-out work may still be running. After a rollback, its statements would commit.
          isDead = error instanceof TimeLimitError;
          if (error instanceof TimeLimitError) dropConnection(client, error);
          throw error;
        }
      }, config);
    } finally {
      client.release(isDead);
    }
  };
  return db;
}
