import type { Socket } from 'node:net';
import pg from 'pg';
import { MINUTE, SECOND } from '../clock';
import type { Log } from '../log';
import { TimeLimitError } from '../outage';

/** How much longer than a statement's own limit the server may be silent. */
const silenceFactor = 1.1;

/** Gives up on a host that does not answer sooner than the pool, whose one limit would apply. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    const connectionTimeoutMillis = Math.min(config?.connectionTimeoutMillis ?? Infinity, 10_000);
    super({ ...config, connectionTimeoutMillis });
  }
}

export function createPool(log: Log, config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    options: '-c TimeZone=UTC',
    Client: ImpatientClient,
    // The wait for a free connection, which in a rush should end in an answer.
    connectionTimeoutMillis: MINUTE,
    // Otherwise a query to a machine that has vanished would wait for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
    ...config,
  });
  const lost = (err: Error) => {
    log.warn({ err }, 'A database connection was lost');
  };
  // Without a listener on both, a connection that drops would end the process.
  pool.on('error', lost);
  pool.on('connect', (client) => client.on('error', lost));
  return pool;
}

/**
 * The only use of pg's undocumented parts. It has no call that cuts off a connection to a frozen
 * server: `query_timeout` rejects the query but leaves the connection busy, so the rollback would
 * wait as long again. postgres.test.ts fails if either part changes.
 */
type OpenClient = pg.ClientBase & { readyForQuery: boolean; connection: { stream: Socket } };

/** Ends a connection without a word. PostgreSQL then rolls back whatever it had begun. */
export function dropConnection(client: pg.ClientBase, cause: Error): void {
  (client as OpenClient).connection.stream.destroy(cause);
}

/** The setting that gives each statement on a pool's connections at most `limit` milliseconds. */
export function limitStatements(limit: number): pg.PoolConfig {
  async function onConnect(client: pg.ClientBase): Promise<void> {
    const open = client as OpenClient;
    // A frozen server enforces no limit, and its machine still answers keep-alive probes.
    open.connection.stream.setTimeout(limit * silenceFactor).on('timeout', () => {
      if (!open.readyForQuery) dropConnection(client, new TimeLimitError('The database'));
    });
    // Not as start-up parameters, which PgBouncer refuses.
    await client.query(`set statement_timeout = ${limit};
      set idle_in_transaction_session_timeout = ${10 * MINUTE}`);
  }
  return { onConnect };
}
