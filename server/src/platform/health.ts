import type { FastifyInstance } from 'fastify';
import { pingTimeout, type Database } from './db/database';
import { getQuietLevel } from './log';
import { withTimeLimit } from './time-limit';

/** Serves `/healthz`, which responds within seconds even if the database is frozen. */
export function serveHealth(app: FastifyInstance, database: Database): void {
  // Concurrent requests share one ping, so they cannot pile up.
  let pinging: Promise<void> | undefined;
  const options = { config: { audience: 'public' }, logLevel: getQuietLevel(app.log) } as const;
  app.get('/healthz', options, async () => {
    pinging ??= database.ping().finally(() => (pinging = undefined));
    await withTimeLimit('The database', pingTimeout, pinging);
    return { status: 'ok' };
  });
}
