import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Log } from '../log';
import { drizzleOptions, migrationsFolder, type Database } from './database';

/** Connects to PostgreSQL and migrates it. Processes that start together take turns. */
export async function openPostgres(url: string, log: Log): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    options: '-c TimeZone=UTC',
    connectionTimeoutMillis: 10_000,
  });
  const lost = (err: Error) => {
    log.warn({ err }, 'A database connection was lost');
  };
  // Without a listener on both, a connection that drops would end the process.
  pool.on('error', lost);
  pool.on('connect', (client) => client.on('error', lost));

  async function alone(work: () => Promise<void>): Promise<void> {
    const client = await pool.connect().catch((error: unknown) => {
      const { message, code } = error as NodeJS.ErrnoException;
      throw new Error(`Cannot reach the database at DATABASE_URL: ${message || code}`);
    });
    try {
      await client.query("select pg_advisory_lock(hashtext('vetportal schema'))");
      await work();
    } finally {
      // Closing the connection is what lets go of the lock.
      client.release(true);
    }
  }

  const db = drizzle(pool, drizzleOptions);
  await alone(() => migrate(db, { migrationsFolder }));
  return {
    db,
    executeSql: (text, values) => pool.query(text, values),
    alone,
    close: () => pool.end(),
  };
}
