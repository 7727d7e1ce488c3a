import type { Socket } from 'node:net';
import pg from 'pg';
import { MINUTE, SECOND } from '../clock';
import type { Log } from '../log';
import { TimeLimitError } from '../outage';

/** The socket timeout, as a multiple of the statement timeout. */
const socketTimeoutFactor = 1.1;

/** Has a shorter connect timeout than the pool, whose setting also covers waiting for a client. */
class ShortTimeoutClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    const connectionTimeoutMillis = Math.min(config?.connectionTimeoutMillis ?? Infinity, 10_000);
    super({ ...config, connectionTimeoutMillis });
  }
}

/** `statementTimeout` limits each statement, in milliseconds. */
export function createPool(log: Log, config: pg.PoolConfig, statementTimeout?: number): pg.Pool {
  const pool = new pg.Pool({
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its types do not say so
    onConnect: (client) => setUpSession(client, statementTimeout),
    Client: ShortTimeoutClient,
    // The wait for a free connection. It is long, so that requests under load still succeed.
    connectionTimeoutMillis: MINUTE,
    // Otherwise a query to a machine that has vanished would wait for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
    ...config,
  });
  const logLostConnection = (err: Error) => {
    log.warn({ err }, 'A database connection was lost');
  };
  // Without a listener on both, a connection that drops would end the process.
  pool.on('error', logLostConnection);
  pool.on('connect', (client) => client.on('error', logLostConnection));
  return pool;
}

/**
 * The only use of pg's undocumented internals. It has no public way to close a connection to a
 * frozen server: `query_timeout` rejects the query but leaves the connection busy, so the rollback
 * would wait as long again. postgres.test.ts fails if either property changes.
 */
type ClientInternals = pg.ClientBase & { readyForQuery: boolean; connection: { stream: Socket } };

/** Destroys the connection's socket. PostgreSQL then rolls back its open transaction. */
export function dropConnection(client: pg.ClientBase, cause: Error): void {
  (client as ClientInternals).connection.stream.destroy(cause);
}

/** Uses `set` and not start-up parameters, which PgBouncer rejects. */
async function setUpSession(client: pg.ClientBase, statementTimeout?: number): Promise<void> {
  const settings = [`timezone = 'UTC'`];
  if (statementTimeout) {
    const internals = client as ClientInternals;
    // A frozen server enforces no timeout, and its machine still responds to keep-alive probes.
    internals.connection.stream
      .setTimeout(statementTimeout * socketTimeoutFactor)
      .on('timeout', () => {
        if (!internals.readyForQuery) dropConnection(client, new TimeLimitError('The database'));
      });
    settings.push(
      `statement_timeout = ${statementTimeout}`,
      `idle_in_transaction_session_timeout = ${10 * MINUTE}`,
    );
  }
  await client.query(settings.map((setting) => `set ${setting};`).join(' '));
}
