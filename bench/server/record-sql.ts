// Records the SQL that a call runs, by injecting it into the real app and spying on the driver.
import type pg from 'pg';
import { readSettings } from '@vetportal/server/src/platform/settings';
import { openPortal } from '@vetportal/server/src/portal';
import type { Request } from './requests';

export interface Statement {
  name?: string;
  text: string;
  values: unknown[];
}

/** One request's statements. `after` is the index of the last one to finish before this began. */
export type Recording = (Statement & { after?: number })[];

type Query = (config: string | Statement, values?: unknown[]) => Promise<unknown>;

export async function recordSql(
  environment: Record<string, string>,
  requests: Request[],
): Promise<Recording[]> {
  const settings = readSettings({ ...environment, LOG_LEVEL: 'error' });
  const portal = await openPortal(settings, { runJobs: false });
  const recordings: Recording[] = [];
  let lastEnded: number | undefined;

  function spyOnQueries(target: { query: Query }): void {
    const query = target.query.bind(target);
    target.query = async (config, values = []) => {
      const { name, text } = typeof config === 'string' ? { name: '', text: config } : config;
      const index = (recordings.at(-1)?.push({ name, text, values, after: lastEnded }) ?? 0) - 1;
      const result = await query(config, values);
      lastEnded = index;
      return result;
    };
  }

  // A transaction takes a client from the pool; anything else goes through the pool's own `query`.
  const { $client: pool } = portal.platform.db as unknown as { $client: pg.Pool };
  const connect = pool.connect.bind(pool) as (callback?: unknown) => Promise<pg.PoolClient>;
  spyOnQueries(pool);
  pool.connect = (async (callback?: unknown) => {
    if (callback) return connect(callback);
    const client = await connect();
    const spiedClient = {
      query: client.query.bind(client) as Query,
      release: () => client.release(),
    };
    spyOnQueries(spiedClient);
    return spiedClient;
  }) as typeof pool.connect;

  try {
    for (const { path, body, ...request } of requests) {
      recordings.push([]);
      lastEnded = undefined;
      const response = await portal.app.inject({ ...request, url: path, payload: body });
      if (response.statusCode >= 300) throw new Error(`${path}: ${response.body}`);
    }
    return structuredClone(recordings);
  } finally {
    await portal.close();
  }
}
